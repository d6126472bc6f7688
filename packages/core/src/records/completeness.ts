/*
 * Of two readings of one step or change, the one with the higher `completeness` stands. These numbers are stored,
 * so a new rule must rank old readings as they were ranked.
 */

/** Each is more than a reading from the source below it can reach. */
const STEP_RANK = { transcript: 1_000_000_000, copy: 250_000_000, hook: 0 };
const REVISION_RANK = { transcript: 20, copy: 10, hook: 0 };
/** The words and the token count of a reply grow too, but count for less than one more fact. */
const PER_FACT = 100_000;
/** No reading alone reaches this. */
const WATCHED = 10_000_000_000;

export type ReadingSource = keyof typeof STEP_RANK;

export function stepCompleteness(source: ReadingSource, facts: number, words: number): number {
  return STEP_RANK[source] + facts * PER_FACT + Math.min(words, PER_FACT - 1);
}

export function revisionCompleteness(source: ReadingSource, facts: number): number {
  return REVISION_RANK[source] + facts;
}

/** For a revision of which one more thing has become known. */
export function withOneMoreFact(completeness: number): number {
  return completeness + 1;
}

/** For a step around whose commands the worktree was seen, which no guess from their words may replace. */
export function asWatched(completeness: number): number {
  return completeness + WATCHED;
}

export function wasWatched(reading: { completeness: number }): boolean {
  return reading.completeness >= WATCHED;
}

/** Whether a step was read from its transcript, with its words. */
export function wasReadWhole({ completeness }: { completeness?: unknown }): boolean {
  return Number(completeness ?? 0) % WATCHED >= STEP_RANK.transcript;
}

/** For a step that is shared without its words: below any reading with them, yet a fuller one still ranks higher. */
export function asWordless(completeness: number): number {
  return completeness < 0 ? completeness : -1 / (1 + completeness);
}

/** Above zero where `a` is the fuller. Kinds that have no `completeness` tie. */
export function compareReadings(a: { completeness?: unknown }, b: { completeness?: unknown }): number {
  return Number(a.completeness ?? 0) - Number(b.completeness ?? 0);
}
