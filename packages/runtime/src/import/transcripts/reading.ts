import { type Locate, type RecorderOptions, rootedAt, type Step, stepRecorder } from '@throughline/agents/steps';
import { recogniseTranscript, type Transcript } from '@throughline/agents/transcripts';
import type { Draft } from '@throughline/core/records';
import { isOtherRepository } from '../../recording/index.ts';
import { unreadable } from '../files.ts';
import { checkoutOf, SessionRoots } from './roots.ts';
import type { SessionFile } from './sessions.ts';

/** All that reading needs, as plain data, so that another thread can do it. */
export interface ReadingPlan {
  sessions: SessionFile[][];
  options: Omit<RecorderOptions, 'locate'>;
  /** The user's own word on where the repository was. */
  root: string | null;
  /** Whether the files come from this user's own folders. */
  ownHistory: boolean;
  checkout: { roots: string[]; commonDir: string | null; tracked: string[] };
}

/** A part of one file, as records. */
export interface Reading {
  file: SessionFile;
  drafts: Draft[];
  bytesRead: number;
  failedEdits: number;
  editsOutside: number;
  /** On a file's last part. `whole` is false where some of it is left for the next import. */
  end: { whole: boolean; problems: { line?: number; reason: string }[] } | null;
}

/** Steps are held this long, so that their paths can show where the repository was. */
const PART_STEPS = 250;
const PART_BYTES = 8 * 2 ** 20;
/** A reply younger than this may still be streaming: a call that writes a long file takes minutes to arrive. */
const STREAMING_MS = 600_000;

export function* readSessions(plan: ReadingPlan): Generator<Reading> {
  const { roots, commonDir, tracked } = plan.checkout;
  const checkout = checkoutOf(roots, tracked, (folder) => isOtherRepository(commonDir, folder));
  const given = plan.root === null ? null : rootedAt([plan.root]);
  for (const files of plan.sessions) {
    const guess = new SessionRoots(checkout);
    const locate: Locate = given ?? ((path, cwd) => guess.locate(path, cwd));
    const options = { locate, repeatsAreCopies: true, ...plan.options };
    const recorder = stepRecorder(options);
    for (const file of files) {
      for (const { steps, bytesRead, end } of partsOf(file.path)) {
        guess.learn(steps);
        // Who ran a session somewhere else is unknown.
        options.gitUser = plan.ownHistory || guess.isLocal ? plan.options.gitUser : null;
        if (file.ranBy !== undefined) options.gitUser = file.ranBy;
        if (file.unchanged) for (const step of steps.splice(0)) recorder.skip(step);
        const drafts = steps.flatMap((step) => recorder.drafts(step));
        yield { file, drafts, bytesRead, end, ...unrecorded(steps, locate) };
      }
    }
  }
}

function* partsOf(path: string): Generator<{ steps: Step[] } & Pick<Reading, 'bytesRead' | 'end'>> {
  const end: Reading['end'] = { whole: true, problems: [] };
  let transcript: Transcript | null = null;
  let steps: Step[] = [];
  let bytesRead = 0;
  try {
    transcript = recogniseTranscript(path);
    for (const step of transcript?.read() ?? []) {
      const offset = transcript?.bytesRead ?? 0;
      if (steps.push(step) < PART_STEPS && offset - bytesRead < PART_BYTES) continue;
      bytesRead = offset;
      yield { steps, bytesRead, end: null };
      steps = [];
    }
  } catch (error) {
    end.whole = false;
    end.problems.push({ reason: unreadable(error) });
  }
  steps.push(...(transcript?.pending() ?? []));
  const last = steps.at(-1);
  if (last?.unsettled && Math.abs(Date.now() - Date.parse(last.timestamp)) < STREAMING_MS) {
    end.whole = false;
    steps.pop();
  }
  end.problems.push(...(transcript?.problems ?? []));
  const line = transcript?.unfinishedLine;
  if (line) end.problems.push({ line, reason: 'cut off, or still being written' });
  yield { steps, bytesRead, end };
}

function unrecorded(steps: readonly Step[], locate: Locate): Pick<Reading, 'failedEdits' | 'editsOutside'> {
  const counts = { failedEdits: 0, editsOutside: 0 };
  for (const { calls, cwd } of steps) {
    for (const call of calls) {
      if (call.targets.length === 0) continue;
      if (call.outcome === 'failed' || call.outcome === 'rejected') counts.failedEdits++;
      counts.editsOutside += call.edits.filter(({ path }) => locate(path, cwd) === null).length;
    }
  }
  return counts;
}
