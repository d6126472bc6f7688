import { statesProblem } from './cues.ts';
import type { Passage } from './passages.ts';

/** In passages. */
const MAX_SHORT_MESSAGE = 9;
/** A shorter line that ends in a colon only labels a list. */
const LEAST_SENTENCE = 50;
/** In a long message, the best match must be this many times the next. */
const STANDING_OUT = 1.25;
/** An opening that matches less than this share of the best part tells of another change. */
const LEAST_OPENING_SHARE = 0.25;
/** And so does a problem whose paragraph matches less than this share. */
const LEAST_PROBLEM_SHARE = 0.65;

/**
 * The parts of commit messages that speak of a change: the prose that opens one, the best match of all, and the
 * problem. A squash merge's message lists many changes, and some item always shares a few words by chance, so there the
 * match must stand out. `fullMatch` is a score that chance doesn't reach.
 */
export function partsAbout<T extends { passage: Passage }>(
  message: readonly T[],
  match: (part: T) => number,
  fullMatch: number,
): { opening: T[]; detail: T[]; problem: T[] } {
  const parts = message.filter(
    ({ passage: { text, place } }) => !text.endsWith(':') || (place === 0 && text.length >= LEAST_SENTENCE),
  );
  const opening = parts
    .slice(0, 2)
    .filter(({ passage }, i) => passage.place === i && !passage.listed && !parts[0]?.passage.listed);
  const [best, next] = parts.map((part) => ({ part, score: match(part) })).sort((a, b) => b.score - a.score);
  const least =
    parts.length <= MAX_SHORT_MESSAGE ? fullMatch / 3 : STANDING_OUT * Math.max(next?.score ?? 0, fullMatch);
  if (!best || best.score < least) return { opening, detail: [], problem: [] };
  const isOneOfMany = opening.every((part) => match(part) < best.score * LEAST_OPENING_SHARE);
  const chosen = [...(isOneOfMany ? [] : opening), best.part];
  const lacksProblem = parts.length <= MAX_SHORT_MESSAGE && !chosen.some(({ passage }) => statesProblem(passage));
  const problem = lacksProblem ? problemAmong(parts, match, Math.max(fullMatch, best.score * LEAST_PROBLEM_SHARE)) : [];
  return { opening: isOneOfMany ? [] : opening, detail: [best.part], problem };
}

/** A problem is told in other words than the code that solves it, so its whole paragraph is matched. */
function problemAmong<T extends { passage: Passage }>(
  parts: readonly T[],
  match: (part: T) => number,
  least: number,
): T[] {
  const paragraph = ({ passage }: T): T[] => parts.filter((part) => part.passage.openings[0] === passage.openings[0]);
  return parts
    .filter(({ passage }) => statesProblem(passage))
    .map((part) => ({ part, score: paragraph(part).reduce((sum, each) => sum + match(each), 0) }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .slice(0, 1)
    .map(({ part }) => part);
}
