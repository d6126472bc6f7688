import type { Context, Match, Phrase, Row } from '../../ports/index.ts';
import { parseTime } from '../../text/index.ts';
import { badCursor, type Page, type PageArgs, pageSize, readCursor, writeCursor } from '../paging.ts';
import { letOthersRun, type Scored, scorer, weightsOf } from './relevance.ts';
import { exactly } from './words.ts';

/** Only the newest matches are ranked, so that a common word costs no more than a rare one. The rest follow by time. */
export const MAX_RANKED = 1_000;
const READ_AT_ONCE = 200;
const MAX_WEIGHED = 12;

/** A cursor carries what the first page was ranked by, so that steps written since don't reorder the later pages. */
interface Place {
  offset: number;
  newest: string | undefined;
  weights: number[] | undefined;
}

function placeOf({ after, offset = 0 }: PageArgs): Place {
  if (after === null || after === undefined) return { offset, newest: undefined, weights: undefined };
  const [name, skipped, newest, weights] = readCursor(after);
  const fits = name === 'rank' && Number.isSafeInteger(skipped) && Number(skipped) >= 0 && parseTime(newest) === newest;
  if (!fits || typeof newest !== 'string' || !Array.isArray(weights) || !weights.every(Number.isFinite))
    throw badCursor();
  return { offset: Number(skipped), newest, weights };
}

function upTo(where: Match<'trace'>, newest: string | undefined): Match<'trace'> {
  if (newest === undefined) return where;
  const range = (where.timestamp ?? {}) as { lte?: string };
  return { ...where, timestamp: { ...range, lte: range.lte && range.lte < newest ? range.lte : newest } };
}

/** A page of the steps that hold every phrase, best first. Equal ones come newest first. */
export async function rankedPage(
  ctx: Context,
  phrases: readonly Phrase[],
  filter: Match<'trace'>,
  args: PageArgs,
): Promise<Page<Row<'trace'>>> {
  const size = pageSize(args);
  const { offset, ...place } = placeOf(args);
  const where = upTo(filter, place.newest);
  const sought = exactly(phrases).slice(0, MAX_WEIGHED);
  const weights = place.weights ?? (await weightsOf(ctx, sought));
  const score = scorer(sought, weights);

  const scored: Scored[] = [];
  for (let more = offset < MAX_RANKED; more; ) {
    await letOthersRun();
    const last = scored.at(-1)?.trace;
    const rows = await ctx.store.search({
      phrases,
      where,
      after: last && [last.timestamp, last.id],
      limit: READ_AT_ONCE,
    });
    scored.push(...rows.map(score));
    more = rows.length === READ_AT_ONCE && scored.length < MAX_RANKED;
  }
  const best = scored.toSorted((a, b) => b.score - a.score).map(({ trace }) => trace);
  const rows = best.slice(offset, offset + size + 1);
  if (rows.length <= size && (offset >= MAX_RANKED || scored.length === MAX_RANKED)) {
    const rest = { offset: Math.max(offset, MAX_RANKED), limit: size + 1 - rows.length };
    rows.push(...(await ctx.store.search({ phrases, where, ...rest })));
  }

  const nodes = rows.slice(0, size);
  const newest = place.newest ?? scored[0]?.trace.timestamp;
  const endCursor = nodes.length > 0 ? writeCursor(['rank', offset + nodes.length, newest, weights]) : null;
  return {
    nodes,
    pageInfo: { hasNextPage: rows.length > size, endCursor },
    totalCount: () => ctx.store.countMatches({ phrases, where }),
  };
}
