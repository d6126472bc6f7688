import type { Tone } from '../ui/Badge.tsx';
import type { Counts, State } from './rows.ts';

export const STATES: Record<State, { name: string; tone: Tone; meaning: string }> = {
  COVERED: { name: 'Covered', tone: 'good', meaning: 'Code and a test are linked.' },
  UNTESTED: { name: 'No test', tone: 'warn', meaning: 'Code is linked, and no test that counts.' },
  MARKED_DONE: {
    name: 'Done, unlinked',
    tone: 'plain',
    meaning: 'The documents mark it done, but no code is linked. It is probably built.',
  },
  UNKNOWN: {
    name: 'Unknown',
    tone: 'plain',
    meaning: "No code is linked, and the documents don't say whether it is built.",
  },
  NOT_STARTED: {
    name: 'Not started',
    tone: 'bad',
    meaning: 'Nothing is linked, and the documents mark its work as open.',
  },
};

export function countOf(counts: Counts, wanted: State): number {
  return counts.find(({ state }) => state === wanted)?.count ?? 0;
}
