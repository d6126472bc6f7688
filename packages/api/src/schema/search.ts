import {
  MAX_CLOSEST,
  MAX_RANKED,
  type SearchOrder,
  type SearchPage,
  searchTraces,
  type TraceHit,
} from '@throughline/core/queries';
import { builder, lowerCaseEnum } from './builder.ts';
import { connectionOf, pageArgs } from './connection.ts';
import { TraceFilter } from './filters.ts';

const Order = lowerCaseEnum<SearchOrder>('SearchOrder', 'Which matches of a search come first.', {
  newest: 'The newest.',
  relevance: `Those that have the rarer words often and close together. Past the newest ${MAX_RANKED}, by time.`,
});

const Hit = builder.objectRef<TraceHit>('TraceHit').implement({
  description: 'A step that a search found.',
  fields: (t) => ({
    trace: t.expose('trace', { type: 'Trace', description: 'The step.' }),
    snippet: t.string({
      description: 'The words around the match, as plain text.',
      resolve: (hit) => hit.snippet.text,
    }),
    matchedWords: t.stringList({
      description: 'The words of `snippet` that matched, as they are written there.',
      resolve: ({ snippet }) => [...new Set(snippet.matches.map(({ start, end }) => snippet.text.slice(start, end)))],
    }),
    missingWords: t.exposeStringList('missing', {
      description: "For one of `closest`, the query's words that it has in no form.",
    }),
  }),
});

const HitConnection = connectionOf('TraceHit', Hit);

builder.objectFields(HitConnection, (t) => ({
  closest: t.field({
    type: [Hit],
    description: `Where nothing matches, up to ${MAX_CLOSEST} partial matches, best first. Otherwise empty.`,
    resolve: (page) => (page as SearchPage).closest(),
  }),
}));

builder.queryField('searchTraces', (t) =>
  t.field({
    type: HitConnection,
    description: 'Steps whose reasoning, decision or prompt holds every word of `query`.',
    args: {
      query: t.arg.string({ required: true, description: 'Literal text, but for quotes where `phrases` holds.' }),
      filter: t.arg({ type: TraceFilter }),
      order: t.arg({ type: Order, description: 'NEWEST, unless given.' }),
      phrases: t.arg.boolean({
        description: 'Words between double quotes must stand together. Unless given, only with RELEVANCE.',
      }),
      ...pageArgs(),
    },
    resolve: (_, { query, filter, ...args }, { ctx }) => searchTraces(ctx, query, filter ?? {}, args),
  }),
);
