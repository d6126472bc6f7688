import { extentOf } from '@throughline/agents/hooks';
import type { Bookmark, Journal } from '@throughline/agents/journal';
import type { RecorderOptions, Step } from '@throughline/agents/steps';
import { openTranscript, subagentTranscripts, type Transcript } from '@throughline/agents/transcripts';
import { type Draft, sha256 } from '@throughline/core/records';
import { version } from '../../../../package.json';
import { Bookmarker, REMEMBERED_STEPS, readerAfter } from './bookmarks.ts';
import { type Ahead, readAhead } from './read-ahead.ts';
import { sessionRecorder } from './session-recorder.ts';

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

/** As a follower, but it gives null where the session has to be read again from the top. */
type Reader = (...given: Parameters<Follower>) => Promise<Reading | null>;

interface Opened {
  transcript: Transcript;
  read: number;
}

/** `setUp` is all that `options` were made from. A long session is taken up at its journal's bookmark. */
export function follower(options: RecorderOptions, setUp: string): Follower {
  // Another release may place steps differently.
  const basis = sha256(JSON.stringify([version, setUp, options.repository, options.rules]));
  let read: Reader | undefined;
  return async (journal, eager, emit) => {
    read ??= reader(options, basis, journal.bookmark?.basis === basis ? journal.bookmark : null);
    for (;;) {
      const reading = await read(journal, eager, emit);
      if (reading) return reading;
      journal.noteBookmark(null);
      read = reader(options, basis, null);
    }
  };
}

function reader(options: RecorderOptions, basis: string, from: Bookmark | null): Reader {
  const recorder = sessionRecorder({ ...options, after: from ?? undefined });
  const bookmarker = new Bookmarker(from);
  const readOn = from ? readerAfter(from) : readAhead;
  const opened = new Map<string, Opened>();
  /** The sizes at which files had nothing held back. */
  const stored = new Map<string, number>();
  const passed = from?.passedFiles ?? {};
  const recent: Step[] = [];
  /** First steps of subagents. Some clients say which call started one only when it ends. */
  let unlinked: Step[] = [];

  function open(journal: Journal): Record<string, number> {
    const mains = Object.keys(journal.known.transcripts).filter(
      (path) => !(path in passed) && !opened.get(path)?.transcript.head.isSubagent && extentOf(path) > 0,
    );
    for (const path of mains.flatMap(subagentTranscripts)) journal.follow(path);
    const sizes = Object.fromEntries(Object.keys(journal.known.transcripts).map((path) => [path, extentOf(path)]));
    for (const [path, size] of Object.entries(sizes)) {
      const whole = size > 0 && !opened.has(path) && !(path in passed) ? openTranscript(path) : null;
      const rest = path === from?.path && whole?.from?.(from.start);
      if (whole) opened.set(path, rest ? { transcript: rest, read: from.count } : { transcript: whole, read: 0 });
    }
    return sizes;
  }

  return async (journal, eager, emit) => {
    const sizes = open(journal);
    const writtenAnew = (path: string): null => {
      journal.noteStored(path, 0, null);
      return null;
    };
    for (const [path, { transcript }] of opened)
      if (transcript.bytesRead > (sizes[path] ?? 0)) return writtenAnew(path);
    const wanted = eager || journal.known.state !== 'working';
    let holding = false;
    // In a gap, and so at a session's end, steps are judged again. A visitor's prompts wait for its later steps.
    const isSteady = !journal.known.visiting && journal.known.gaps.every(({ to }) => to !== null);
    if (from && (!isSteady || Object.entries(passed).some(([path, size]) => sizes[path] !== size))) return null;
    const parentsFirst: { path: string; file: Opened; ahead: Ahead }[] = [];
    const depthOf = ({ transcript }: Opened): number => Number(transcript.head.isSubagent);
    for (const [path, file] of [...opened].sort(([, a], [, b]) => depthOf(a) - depthOf(b))) {
      const ahead = readOn(file.transcript);
      if (!ahead) return null;
      parentsFirst.push({ path, file, ahead });
    }
    const [main, ...otherMains] = parentsFirst.filter(({ file }) => depthOf(file) === 0);
    if (from && main?.path !== from.path) return null;

    for (const step of recent) {
      const joined = journal.join(step, true);
      if (joined !== 'nothing') await emit(recorder.drafts(journal, step, joined === 'observed'));
    }

    for (const { path, file, ahead } of parentsFirst) {
      const known = journal.known.transcripts[path] ?? 0;
      const lastKnown = journal.known.lastStored?.[path];
      for (const { step, place } of ahead.finished) {
        if (file.read === known - 1 && lastKnown && step.id !== lastKnown) return writtenAnew(path);
        const joined = journal.join(step, true);
        const gap = joined === 'nothing' ? journal.gapOf(step) : undefined;
        if (joined !== 'nothing' || (file.read >= known && !gap))
          await emit(recorder.drafts(journal, step, joined === 'observed'));
        else recorder.skip(journal, step);
        if (file.read++ === 0 && step.thread.subagent && !gap) unlinked.push(step);
        bookmarker.noteThread(step, path);
        if (path === main?.path) bookmarker.noteFinished(step, recorder.standing(), place, file.read);
        // The event that closes an open gap may be waiting already, so its steps are judged again.
        if (gap?.to !== null && file.read >= known) journal.noteStored(path, file.read, step.id);
        if (step.calls.length > 0 && recent.push(step) > REMEMBERED_STEPS) recent.shift();
      }
      if (file.read < known) return writtenAnew(path);

      if (wanted) stored.set(path, sizes[path] ?? 0);
      else if (stored.get(path) !== sizes[path]) stored.delete(path);
      for (const step of ahead.pending) {
        const joined = journal.join(step, false);
        bookmarker.noteThread(step, path);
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
    const bookmark =
      isSteady && main?.file.transcript.from && otherMains.length === 0 && bookmarker.place(main.path, stored);
    if (bookmark) journal.noteBookmark({ ...bookmark, basis });
    return { sizes, readable: opened.size > 0, holding };
  };
}
