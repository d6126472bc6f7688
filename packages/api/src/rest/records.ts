import { ThroughlineError } from '@throughline/core/errors';
import { kindOf, RECORD_KINDS } from '@throughline/core/records';
import { HttpRefusal } from '../failure.ts';
import { INTEGER, objectOf, STRING } from './json-schemas.ts';
import { type Route, route } from './route.ts';

const RECORD = objectOf({
  kind: {
    type: 'string',
    enum: RECORD_KINDS.filter((kind) => kind !== 'removal' && kindOf(kind).sharedFrom !== 'never'),
  },
  body: { type: 'object' },
});

export const RECORD_ROUTES: Route[] = [
  route({
    method: 'POST',
    path: '/records',
    operationId: 'pushRecords',
    summary: 'Take a batch of records from another store, as `throughline push` sends them',
    parameters: {},
    body: {
      ...objectOf({
        format: INTEGER,
        records: { type: 'array', items: RECORD },
        documents_as_of: STRING,
        sender: STRING,
      }),
      required: ['format', 'records'],
    },
    response: objectOf({
      created: INTEGER,
      updated: INTEGER,
      unchanged: INTEGER,
      sealed: INTEGER,
      disputed: INTEGER,
      ignored: INTEGER,
      ledger_id: STRING,
    }),
    async answer({ writing }, _values, body) {
      const { receiveRecords } = await import('@throughline/core/transfer');
      return receiveRecords(writing, body).catch((error: unknown) => {
        // Here it is the caller who is too new, and trying again would not help.
        const tooNew = error instanceof ThroughlineError && error.code === 'FORMAT_TOO_NEW';
        throw tooNew ? new HttpRefusal(400, error.code, error.message) : error;
      });
    },
  }),
];
