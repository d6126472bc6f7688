import { newRevisions, newScopeChecks, newTraces } from '@throughline/core/feed';
import type { Row } from '@throughline/core/ports';
import type { ApiRequest } from '../request.ts';
import { builder } from './builder.ts';
import { RevisionFilter, ScopeCheckFilter, TraceFilter } from './filters.ts';

const READMIT_MS = 1_000;

/** Each event is read afresh, and a token that has been revoked hears no more. */
async function* delivered<T>(records: AsyncIterable<T>, request: ApiRequest): AsyncGenerator<T> {
  let admitted = performance.now();
  for await (const record of records) {
    if (performance.now() - admitted > READMIT_MS) {
      await request.readmit();
      admitted = performance.now();
    }
    request.forget();
    yield record;
  }
}

const after = { description: "A record's `cursor`, or `Query.cursor`. Nothing after it is missed or repeated." };

builder.subscriptionFields((t) => ({
  traceCreated: t.field({
    type: 'Trace',
    description: 'Each new step, once.',
    args: { filter: t.arg({ type: TraceFilter }), after: t.arg.string(after) },
    subscribe: async (_, { filter, after }, request) =>
      delivered(await newTraces(request.ctx, filter ?? {}, { after, signal: request.signal }), request),
    resolve: (trace: Row<'trace'>) => trace,
  }),
  lineageRecorded: t.field({
    type: 'Revision',
    description: 'Each new revision, once.',
    args: { filter: t.arg({ type: RevisionFilter }), after: t.arg.string(after) },
    subscribe: async (_, { filter, after }, request) =>
      delivered(await newRevisions(request.ctx, filter ?? {}, { after, signal: request.signal }), request),
    resolve: (revision: Row<'revision'>) => revision,
  }),
  scopeCheckCompleted: t.field({
    type: 'ScopeCheck',
    description: 'Each new scope check, once.',
    args: { filter: t.arg({ type: ScopeCheckFilter }), after: t.arg.string(after) },
    subscribe: async (_, { filter, after }, request) =>
      delivered(await newScopeChecks(request.ctx, filter ?? {}, { after, signal: request.signal }), request),
    resolve: (check: Row<'scope_check'>) => check,
  }),
}));
