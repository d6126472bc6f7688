import { RECORD_KINDS } from '@throughline/core/records';
import { INTEGER, objectOf, STRING } from './json-schemas.ts';
import { type Route, route } from './route.ts';

const RECORD = objectOf({
  kind: { type: 'string', enum: RECORD_KINDS.filter((kind) => kind !== 'removal') },
  body: { type: 'object' },
});

export const RECORD_ROUTES: Route[] = [
  route({
    method: 'POST',
    path: '/records',
    operationId: 'pushRecords',
    summary: 'Take a batch of records from another store, as `throughline push` sends them',
    parameters: {},
    body: objectOf({ format: INTEGER, records: { type: 'array', items: RECORD } }),
    response: objectOf({
      created: INTEGER,
      updated: INTEGER,
      unchanged: INTEGER,
      sealed: INTEGER,
      ignored: INTEGER,
      ledger_id: STRING,
    }),
    answer: async ({ ctx }, _values, body) => (await import('@throughline/core/transfer')).receiveRecords(ctx, body),
  }),
];
