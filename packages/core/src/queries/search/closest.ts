import type { Context, Match, Row } from '../../ports/index.ts';
import { letOthersRun, type Scored, scorer, weightsOf } from './relevance.ts';
import type { Sought } from './words.ts';

const MAX_WEIGHED = 16;
/** Every combination of this many of the rarest words may be tried. */
const MAX_COMBINED = 6;
const CANDIDATES = 200;

export interface NearMatch {
  trace: Row<'trace'>;
  missing: string[];
}

/** The steps that hold most of the words, where a rare word counts for more. */
export async function nearMatches(
  ctx: Context,
  words: readonly Sought[],
  where: Match<'trace'>,
  limit: number,
): Promise<NearMatch[]> {
  const weights = await weightsOf(ctx, words.slice(0, MAX_WEIGHED));
  const weightOf = (chosen: readonly number[]): number => chosen.reduce((sum, i) => sum + (weights[i] ?? 0), 0);
  const rarest = [...weights.keys()]
    .filter((i) => weightOf([i]) > 0)
    .sort((a, b) => weightOf([b]) - weightOf([a]))
    .slice(0, MAX_COMBINED);
  const combinations = Array.from({ length: 2 ** rarest.length - 1 }, (_, n) =>
    rarest.filter((_word, bit) => (n + 1) & (1 << bit)),
  ).sort((a, b) => weightOf(b) - weightOf(a));

  const score = scorer(words, weights);
  const found = new Map<string, Scored>();
  for (const chosen of combinations) {
    if (found.size >= CANDIDATES) break;
    await letOthersRun();
    const oneOf = chosen.map((i) => words[i]?.forms ?? []);
    for (const trace of await ctx.store.search({ phrases: [], oneOf, where, limit: CANDIDATES }))
      if (!found.has(trace.id)) found.set(trace.id, score(trace));
  }
  const held = ({ holds }: Scored): number => weightOf([...holds.keys()].filter((i) => holds[i]));
  return [...found.values()]
    .sort((a, b) => held(b) - held(a) || b.score - a.score)
    .slice(0, limit)
    .map(({ trace, holds }) => ({ trace, missing: words.filter((_, i) => !holds[i]).map(({ text }) => text) }));
}
