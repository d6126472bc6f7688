import { searchTraces, type TraceHit } from '@throughline/core/queries';
import { builder } from './builder.ts';
import { connectionOf, pageArgs } from './connection.ts';
import { TraceFilter } from './filters.ts';

const Hit = builder.objectRef<TraceHit>('TraceHit').implement({
  description: 'A step that a search found.',
  fields: (t) => ({
    trace: t.expose('trace', { type: 'Trace', description: 'The step.' }),
    snippet: t.string({
      description: 'The words around the match, as plain text.',
      resolve: (hit) => hit.snippet.text,
    }),
  }),
});

const HitConnection = connectionOf('TraceHit', Hit);

builder.queryField('searchTraces', (t) =>
  t.field({
    type: HitConnection,
    description: 'Steps whose reasoning, decision or prompt holds every word of `query`, newest first.',
    args: {
      query: t.arg.string({ required: true, description: 'Literal text: nothing in it is an operator.' }),
      filter: t.arg({ type: TraceFilter }),
      ...pageArgs(),
    },
    resolve: (_, { query, filter, ...page }, { ctx }) => searchTraces(ctx, query, filter ?? {}, page),
  }),
);
