import { extentOf } from '@throughline/agents/hooks';
import type { Journal } from '@throughline/agents/journal';
import type { RecorderOptions, Step } from '@throughline/agents/steps';
import { openTranscript, subagentTranscripts, type Transcript } from '@throughline/agents/transcripts';
import type { Draft } from '@throughline/core/records';
import { readAhead } from './read-ahead.ts';
import { sessionRecorder } from './session-recorder.ts';

/** A hook's event may be taken in after its step has been read. */
const REMEMBERED_STEPS = 200;

export interface Reading {
  /** The extent of each transcript before it was read. */
  sizes: Record<string, number>;
  /** Whether any transcript could be read. */
  readable: boolean;
  /** A reply that may still grow was left out. */
  holding: boolean;
}

/** Reads a session's transcripts on from where it last stopped, and hands over the records of what is new. */
export type Follower = (journal: Journal, eager: boolean, emit: (drafts: Draft[]) => Promise<void>) => Promise<Reading>;

export function follower(options: RecorderOptions): Follower {
  const recorder = sessionRecorder(options);
  const opened = new Map<string, { transcript: Transcript; read: number }>();
  const recent: Step[] = [];
  /** First steps of subagents. Some clients say which call started one only when it ends. */
  let unlinked: Step[] = [];

  function open(journal: Journal): Record<string, number> {
    const mains = Object.keys(journal.known.transcripts).filter(
      (path) => !opened.get(path)?.transcript.head.isSubagent && extentOf(path) > 0,
    );
    for (const path of mains.flatMap(subagentTranscripts)) journal.follow(path);
    const sizes = Object.fromEntries(Object.keys(journal.known.transcripts).map((path) => [path, extentOf(path)]));
    for (const [path, size] of Object.entries(sizes)) {
      // A file that shrank was written anew.
      if (size < (opened.get(path)?.transcript.bytesRead ?? size)) {
        opened.delete(path);
        journal.noteStored(path, 0);
      }
      const transcript = size > 0 && !opened.has(path) ? openTranscript(path) : null;
      if (transcript) opened.set(path, { transcript, read: 0 });
    }
    return sizes;
  }

  return async (journal, eager, emit) => {
    const sizes = open(journal);
    let holding = false;
    const parentsFirst = [...opened]
      .sort(([, a], [, b]) => Number(a.transcript.head.isSubagent) - Number(b.transcript.head.isSubagent))
      .map(([path, file]) => ({ path, file, ahead: readAhead(file.transcript) }));
    for (const step of recent) {
      const joined = journal.join(step, true);
      if (joined !== 'nothing') await emit(recorder.drafts(journal, step, joined === 'observed'));
    }

    for (const { path, file, ahead } of parentsFirst) {
      const stored = journal.known.transcripts[path] ?? 0;
      let settled = stored;
      for (const step of ahead.finished) {
        const joined = journal.join(step, true);
        const gap = joined === 'nothing' ? journal.gapOf(step) : undefined;
        if (joined !== 'nothing' || (file.read >= stored && !gap))
          await emit(recorder.drafts(journal, step, joined === 'observed'));
        else recorder.skip(journal, step);
        if (file.read++ === 0 && step.thread.subagent && !gap) unlinked.push(step);
        // The event that closes an open gap may be waiting already, so its steps are judged again.
        if (gap?.to !== null) settled = Math.max(settled, file.read);
        if (step.calls.length > 0 && recent.push(step) > REMEMBERED_STEPS) recent.shift();
      }
      journal.noteStored(path, settled);

      for (const step of ahead.pending) {
        const joined = journal.join(step, false);
        const wanted = eager || journal.known.state !== 'working';
        const heard = joined !== 'nothing' || !journal.gapOf(step);
        if (wanted && heard && journal.hasItsId(step))
          await emit(recorder.drafts(journal, step, joined === 'observed'));
        else recorder.skip(journal, step);
        holding ||= !wanted;
      }
    }

    const retried = unlinked.map((step) => ({ step, drafts: recorder.drafts(journal, step) }));
    const isLinked = ([trace]: Draft[]): boolean => trace?.kind === 'trace' && trace.body.parent_trace_id !== null;
    for (const { drafts } of retried) if (isLinked(drafts)) await emit(drafts);
    unlinked = retried.filter(({ drafts }) => !isLinked(drafts)).map(({ step }) => step);
    return { sizes, readable: opened.size > 0, holding };
  };
}
