import type { Passage } from './passages.ts';

/** In passages. */
const MAX_SHORT_MESSAGE = 9;
/** A shorter line that ends in a colon only labels a list. */
const LEAST_SENTENCE = 50;
/** In a long message, the best match must be this many times the next. */
const STANDING_OUT = 1.25;
/** An opening that matches less than this share of the best part tells of another change. */
const LEAST_OPENING_SHARE = 0.25;

/**
 * The parts of commit messages that speak of a change: the prose that opens one, which usually gives the problem, and
 * the best match of all. A squash merge's message lists many changes, and some item always shares a few words by
 * chance, so there the match must stand out. `fullMatch` is a score that chance doesn't reach.
 */
export function partsAbout<T extends { passage: Passage }>(
  message: readonly T[],
  match: (part: T) => number,
  fullMatch: number,
): { opening: T[]; detail: T[] } {
  const parts = message.filter(
    ({ passage: { text, place } }) => !text.endsWith(':') || (place === 0 && text.length >= LEAST_SENTENCE),
  );
  const opening = parts
    .slice(0, 2)
    .filter(({ passage }, i) => passage.place === i && !passage.listed && !parts[0]?.passage.listed);
  const [best, next] = parts.map((part) => ({ part, score: match(part) })).sort((a, b) => b.score - a.score);
  const least =
    parts.length <= MAX_SHORT_MESSAGE ? fullMatch / 3 : STANDING_OUT * Math.max(next?.score ?? 0, fullMatch);
  if (!best || best.score < least) return { opening, detail: [] };
  const isOneOfMany = opening.every((part) => match(part) < best.score * LEAST_OPENING_SHARE);
  return { opening: isOneOfMany ? [] : opening, detail: [best.part] };
}
