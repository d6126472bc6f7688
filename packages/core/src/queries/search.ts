import { ThroughlineError } from '../errors/index.ts';
import type { Context, Row } from '../ports/index.ts';
import { searchedTexts, searchPhrases } from '../text/index.ts';
import { type TraceFilter, traceMatch } from './listings.ts';
import { cursorKey, type Listing, type Page, type PageArgs, pageSize, toPage } from './paging.ts';
import { type Snippet, snippetOf } from './snippet.ts';

export const MAX_QUERY_LENGTH = 1_000;

export interface TraceHit {
  trace: Row<'trace'>;
  /** Worked out when it is first read. */
  readonly snippet: Snippet;
}

const NEWEST_FIRST: Listing<'trace'> = { from: 'trace', order: ['timestamp'], descending: true };

/** Traces whose reasoning, decision or prompt holds every word of the query, newest first. */
export async function searchTraces(
  ctx: Context,
  query: string,
  filter: TraceFilter = {},
  args: PageArgs = {},
): Promise<Page<TraceHit>> {
  if (query.length > MAX_QUERY_LENGTH) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A search can have at most ${MAX_QUERY_LENGTH} characters. Use fewer words.`,
    );
  }
  const size = pageSize(args);
  const after = cursorKey(NEWEST_FIRST, args.after);
  const phrases = searchPhrases(query);
  const where = traceMatch(filter);
  const wordless = phrases.length === 0;
  const rows = wordless ? [] : await ctx.store.search({ phrases, where, after, offset: args.offset, limit: size + 1 });
  const page = toPage(NEWEST_FIRST, rows, size, async () =>
    wordless ? 0 : ctx.store.countMatches({ phrases, where }),
  );
  const terms = new Set(phrases.flat());
  const nodes = page.nodes.map((trace): TraceHit => {
    let snippet: Snippet | undefined;
    return {
      trace,
      get snippet() {
        snippet ??= snippetOf(searchedTexts(trace), terms);
        return snippet;
      },
    };
  });
  return { ...page, nodes };
}
