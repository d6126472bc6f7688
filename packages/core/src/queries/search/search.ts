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

type Cut = (texts: string[]) => Snippet;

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
  const wholes = phrases.map((form) => [form]);
  const cut: Cut = (texts) => (ranks || args.phrases ? bestSnippet(texts, wholes) : snippetOf(texts, terms));
  const nodes = page.nodes.map((trace) => new Hit(trace, [], cut));

  async function closest(): Promise<TraceHit[]> {
    const words = loosely(query);
    if (nodes.length > 0 || page.pageInfo.hasNextPage || args.after || args.offset || words.length === 0) return [];
    const near = await nearMatches(ctx, words, where, Math.min(pageSize(args), MAX_CLOSEST));
    const forms = words.map((word) => word.forms);
    return near.map(({ trace, missing }) => new Hit(trace, missing, (texts) => bestSnippet(texts, forms)));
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

/** A class, since making a getter for each hit would take as long as the search. */
class Hit implements TraceHit {
  readonly trace: Row<'trace'>;
  readonly missing: string[];
  readonly #cut: Cut;
  #snippet: Snippet | undefined;

  constructor(trace: Row<'trace'>, missing: string[], cut: Cut) {
    this.trace = trace;
    this.missing = missing;
    this.#cut = cut;
  }

  get snippet(): Snippet {
    this.#snippet ??= this.#cut(searchedTexts(this.trace));
    return this.#snippet;
  }
}
