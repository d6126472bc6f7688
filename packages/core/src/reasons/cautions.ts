import { reasonOf } from './choose.ts';
import { statesConstraint } from './cues.ts';
import { isRejection } from './parts.ts';
import type { Candidate } from './rank.ts';
import type { Reason } from './reason.ts';
import { overlap, stemsOf } from './topic.ts';

/** A "must" or a "never" counts only where the passage is plainly about the subject. */
const LEAST_BEARING = 0.45;
/** Less is enough in the summary of the very work. */
const LEAST_REPORTED_BEARING = 0.25;
const LEAST_WORTH = 0.3;

/** What was said must hold, and what was tried or offered and then dropped. It repeats nothing that is `shown`. */
export function cautionsAmong(
  candidates: readonly Candidate[],
  shown: readonly Reason[],
  most: number,
): { constraints: Reason[]; dropped: Reason[] } {
  const said = shown.flatMap(({ kind, text }) => (kind === 'rejected' ? [] : stemsOf(text)));
  const pick = (test: (candidate: Candidate) => boolean): Reason[] => {
    const picked: Reason[] = [];
    for (const candidate of candidates) {
      if (picked.length === most || !test(candidate) || said.some((each) => overlap(each, candidate.stems) > 0.6))
        continue;
      said.push(candidate.stems);
      picked.push(reasonOf(candidate));
    }
    return picked;
  };
  return {
    dropped: pick(isRejection),
    constraints: pick(
      ({ account, passage, bearing, worth, rejected }) =>
        !rejected &&
        bearing >= (account.kind === 'reported' ? LEAST_REPORTED_BEARING : LEAST_BEARING) &&
        worth >= LEAST_WORTH &&
        statesConstraint(passage.text),
    ),
  };
}
