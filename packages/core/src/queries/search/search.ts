import { ThroughlineError } from '../../errors/index.ts';
import type { Context, Match, Phrase, Row } from '../../ports/index.ts';
import { searchedTexts } from '../../text/index.ts';
import { type TraceFilter, traceMatch } from '../listings.ts';
import { cursorKey, type Listing, type Page, type PageArgs, pageSize, toPage } from '../paging.ts';
import { nearMatches } from './closest.ts';
import { rankedPage } from './ranked.ts';
import { bestSnippet, type Snippet, snippetOf } from './snippet.ts';
import { loosely, requiredPhrases } from './words.ts';

export const MAX_QUERY_LENGTH = 1_000;
export const MAX_CLOSEST = 10;
export const SEARCH_ORDERS = ['newest', 'relevance'] as const;
export type SearchOrder = (typeof SEARCH_ORDERS)[number];

export interface SearchArgs extends PageArgs {
  /** Newest first, unless given. */
  order?: SearchOrder | null | undefined;
  /** Whether quotes mark phrases. Programs pass any text as a query, so by default they do only with `relevance`. */
  phrases?: boolean | null | undefined;
}

export interface TraceHit {
  trace: Row<'trace'>;
  /** Worked out when it is first read. */
  readonly snippet: Snippet;
  /** The query's words that it has in no form. Only one of the closest steps can lack any. */
  missing: string[];
}

export interface SearchPage extends Page<TraceHit> {
  /** Where nothing matches, the best partial matches. They are kept apart, so that none is taken for a match. */
  closest(): Promise<TraceHit[]>;
}

const NEWEST_FIRST: Listing<'trace'> = { from: 'trace', order: ['timestamp'], descending: true };

/** Traces whose reasoning, decision or prompt holds every word of the query. */
export async function searchTraces(
  ctx: Context,
  query: string,
  filter: TraceFilter = {},
  args: SearchArgs = {},
): Promise<SearchPage> {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A search can have at most ${MAX_QUERY_LENGTH} characters. Use fewer words.`,
    );
  }
  const ranks = args.order === 'relevance';
  const phrases = requiredPhrases(query, args.phrases ?? ranks);
  const where = traceMatch(filter);
  const page = await (ranks ? rankedPage : newestPage)(ctx, phrases, where, args);
  const terms = new Set(phrases.flat());
  const nodes = page.nodes.map((trace) =>
    hitOf(trace, [], (texts) =>
      ranks || args.phrases
        ? bestSnippet(
            texts,
            phrases.map((form) => [form]),
          )
        : snippetOf(texts, terms),
    ),
  );

  async function closest(): Promise<TraceHit[]> {
    const words = loosely(query);
    if (nodes.length > 0 || page.pageInfo.hasNextPage || args.after || args.offset || words.length === 0) return [];
    const near = await nearMatches(ctx, words, where, Math.min(pageSize(args), MAX_CLOSEST));
    const forms = words.map((word) => word.forms);
    return near.map(({ trace, missing }) => hitOf(trace, missing, (texts) => bestSnippet(texts, forms)));
  }
  return { ...page, nodes, closest };
}

async function newestPage(
  ctx: Context,
  phrases: readonly Phrase[],
  where: Match<'trace'>,
  args: PageArgs,
): Promise<Page<Row<'trace'>>> {
  const size = pageSize(args);
  const after = cursorKey(NEWEST_FIRST, args.after);
  const rows = await ctx.store.search({ phrases, where, after, offset: args.offset, limit: size + 1 });
  return toPage(NEWEST_FIRST, rows, size, () => ctx.store.countMatches({ phrases, where }));
}

function hitOf(trace: Row<'trace'>, missing: string[], cut: (texts: string[]) => Snippet): TraceHit {
  let snippet: Snippet | undefined;
  return {
    trace,
    missing,
    get snippet() {
      snippet ??= cut(searchedTexts(trace));
      return snippet;
    },
  };
}
