import { type Kind, PLAIN } from '../kind.ts';
import { ORIGIN_WAYS } from '../origin.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** A version of a record, of one of the kinds `K`, that came from outside and contradicts what is held. */
export interface DisputeOf<K extends string> extends Described<typeof schema> {
  record_kind: K;
}

function schema({ object, maybe, optional, oneOf, id, text, texts, json, time, recordKind }: SchemaParts) {
  return object({
    id,
    record_kind: recordKind,
    record_id: id,
    /** Those of the record that is held, since the sender could name any. */
    task_id: maybe(id),
    session_id: maybe(id),
    origin: object({ via: oneOf(ORIGIN_WAYS), id: text, name: optional(text), key: optional(text) }),
    /** Where it differed from what was held. */
    fields: texts,
    /** The version, whole. It is redacted as a record of its own kind. */
    version: json,
    timestamp: time,
  });
}

export const disputeKind = {
  schema,
  noun: ['dispute', 'disputes'],
  fields: {
    id: PLAIN,
    record_kind: PLAIN,
    record_id: PLAIN,
    task_id: PLAIN,
    session_id: PLAIN,
    origin: PLAIN,
    fields: PLAIN,
    version: PLAIN,
    timestamp: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: { record_id: 'keyword', task_id: 'keyword', session_id: 'keyword', timestamp: 'time' },
    lookups: [['record_id'], ['task_id']],
  },
  derived: {},
  mode: 'latest',
  claims: (dispute) => ({ ...dispute }),
  sharedFrom: 'never',
  erasedBy: { id: true, text: true, session: true },
  // It goes when its record does.
  expires: false,
} satisfies Kind<DisputeOf<string>>;
