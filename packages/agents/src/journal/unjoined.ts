import type { Draft } from '@throughline/core/records';
import type { StepRecorder } from '../steps/index.ts';
import type { HeardStep, JournalState } from './state.ts';

/** How long after a turn's end a transcript may still catch up. */
const LAG_MS = 10_000;
/** After this long without its call, a transcript isn't going to have it. */
const PATIENCE_MS = 600_000;

/** When to give up waiting for a transcript to hold a heard step. `eager` says that someone is asking now. */
function dueAt(journal: JournalState, { step }: HeardStep, readable: boolean, eager: boolean): number {
  if (Object.keys(journal.transcripts).length === 0 || journal.state === 'ended') return 0;
  // A subagent may work on after its parent's turn.
  const turnIsOver = journal.state === 'idle' && !(step.thread.subagent && readable);
  if (eager && (turnIsOver || !readable)) return 0;
  return journal.lastAt + (turnIsOver ? LAG_MS : PATIENCE_MS);
}

export interface Unjoined {
  drafts: Draft[];
  /** When the next of the steps that still wait is due. */
  dueAt: number;
  /** Whether an eager caller would get more. */
  holding: boolean;
}

export interface Waiting {
  /** Whether any of the session's transcripts could be read. */
  readable: boolean;
  /** Someone is asking now. */
  eager: boolean;
}

/** Records the steps that no transcript tells of, from hook payloads alone. */
export function recordUnjoined(journal: JournalState, recorder: StepRecorder, { readable, eager }: Waiting): Unjoined {
  const alone = journal.heard.filter(({ joinedTo }) => joinedTo === null);
  const isDue = (entry: HeardStep, asking: boolean): boolean =>
    !entry.recorded && dueAt(journal, entry, readable, asking) <= Date.now();
  const drafts: Draft[] = [];
  if (alone.some((entry) => isDue(entry, eager))) {
    for (const entry of alone) {
      if (!isDue(entry, eager)) {
        if (entry.recorded) recorder.skip(entry.step);
        continue;
      }
      drafts.push(...recorder.drafts(entry.step));
      entry.recorded = true;
      // Later steps need its place in the session. Only a late transcript would need its changes.
      Object.assign(entry.step, { thinking: null, text: null });
      if (Object.keys(journal.transcripts).length === 0) for (const call of entry.step.calls) call.edits = [];
    }
  }
  const waiting = alone.filter(({ recorded }) => !recorded);
  return {
    drafts,
    dueAt: waiting.reduce((soonest, entry) => Math.min(soonest, dueAt(journal, entry, readable, false)), Infinity),
    holding: waiting.some((entry) => isDue(entry, true)),
  };
}
