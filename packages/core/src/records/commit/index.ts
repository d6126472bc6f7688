import { type Kind, PLAIN, PUBLISHED } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** A commit whose message cites ids or names a plan, or that changes a plan. */
export interface CommitRecord extends Described<typeof schema> {}

function schema({ object, optional, id, text, texts, time }: SchemaParts) {
  return object({
    id,
    sha: text,
    subject: text,
    ids: texts,
    /** The files that it added or changed. */
    paths: texts,
    /** Paths and features that its message names. */
    named: optional(texts),
    timestamp: time,
  });
}

export const commitKind = {
  schema,
  noun: ['commit', 'commits'],
  fields: { id: PLAIN, sha: PLAIN, subject: PUBLISHED, ids: PLAIN, paths: PLAIN, named: PLAIN, timestamp: PLAIN },
  addedLater: () => ({}),
  filters: { fields: { timestamp: 'time', paths: 'keywords' }, lookups: [['paths']] },
  derived: {},
  mode: 'latest',
  // Which words are ids goes by each reader's settings.
  claims: ({ ids, named, ...said }) => said,
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: false },
  expires: false,
} satisfies Kind<CommitRecord>;
