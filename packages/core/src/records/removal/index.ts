import { type Kind, PLAIN } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** Committing this seals its targets, of the kinds `K`: their bodies go, and their ids can never be written again. */
export interface RemovalOf<K extends string> extends Described<typeof schema> {
  targets: { kind: K; id: string }[];
}

export type RemovalReason = RemovalOf<string>['reason'];

function schema({ object, list, maybe, oneOf, id, text, texts, time, recordKind }: SchemaParts) {
  return object({
    id,
    reason: oneOf(['expired', 'erased']),
    targets: list(object({ kind: recordKind, id })),
    /** What the index must derive again, since the bodies can no longer say. */
    task_ids: texts,
    turn_ids: texts,
    actor: maybe(text),
    timestamp: time,
  });
}

export const removalKind = {
  schema,
  noun: ['removal', 'removals'],
  fields: {
    id: PLAIN,
    reason: PLAIN,
    targets: PLAIN,
    task_ids: PLAIN,
    turn_ids: PLAIN,
    actor: PLAIN,
    timestamp: PLAIN,
  },
  addedLater: () => ({}),
  filters: { fields: { reason: 'keyword', timestamp: 'time' }, lookups: [] },
  derived: {},
  mode: 'latest',
  claims: (removal) => ({ ...removal }),
  sharedFrom: 'lineage',
  // It is the proof of an erasure.
  erasedBy: { id: false, text: false, session: false },
  expires: false,
} satisfies Kind<RemovalOf<string>>;
