import { commonRuns, type Target } from './align.ts';
import { type Arrival, type Credit, mayRepeat, type Revision } from './credit.ts';
import { GAP, unpack } from './hash.ts';

const LEAST_LINES = 2;
/** In matching characters. */
export const LEAST_REPEAT = 40;
/** A copy with fewer unexplained lines than this beside it, in its commit, is most likely a person's paste. */
const LEAST_NEW_LINES = 4;
const MAX_AGE_MS = 7 * 24 * 3_600_000;

/**
 * Marks committed blocks that no edit accounts for, but that repeat what one wrote shortly before. A transcript
 * that stops early leaves many such. The text is that edit's, though who put it here is not recorded.
 * `revisions` are oldest first.
 */
export function creditRepeats(
  target: Target,
  arrivals: readonly Arrival[],
  revisions: readonly Revision[],
  credits: (Credit | null)[],
): void {
  const open = arrivals.filter((arrival, place) => arrival.commit && !credits[place]);
  const times = [...new Set(open.map(({ authored }) => authored))];
  const isRecent = (time: number, authored: number): boolean => time < authored && authored - time <= MAX_AGE_MS;
  for (const revision of revisions.toReversed()) {
    const time = Date.parse(revision.created_at);
    if (mayRepeat(revision) || !times.some((authored) => isRecent(time, authored))) continue;
    const { keys, added } = unpack(revision.fingerprints);
    const own = keys.map((key, i) => (added[i] ? key : GAP));
    for (const { to, length, weight } of commonRuns(own, target)) {
      if (weight < LEAST_REPEAT || target.weights.slice(to, to + length).filter(Boolean).length < LEAST_LINES) continue;
      const start = to + target.weights.slice(to, to + length).findIndex(Boolean);
      for (let place = start; place < to + length; place++) {
        const { commit, authored } = arrivals[place] as Arrival;
        if (commit && isRecent(time, authored)) credits[place] ??= { revision, match: 'repeated' };
      }
    }
  }
  dropPastes(target, arrivals, credits);
}

function dropPastes({ weights }: Target, arrivals: readonly Arrival[], credits: (Credit | null)[]): void {
  const newLines = new Map<string | undefined, number>();
  for (const [place, { commit }] of arrivals.entries()) {
    if (!credits[place] && weights[place]) newLines.set(commit?.sha, (newLines.get(commit?.sha) ?? 0) + 1);
  }
  for (const [place, { commit }] of arrivals.entries()) {
    if (credits[place]?.match === 'repeated' && (newLines.get(commit?.sha) ?? 0) < LEAST_NEW_LINES)
      credits[place] = null;
  }
}
