import { type Kind, PLAIN, PUBLISHED } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** What one Agent Trace record says of one session's work on one file. */
export interface AttestationRecord extends Described<typeof schema> {}

function schema({ object, list, maybe, oneOf, id, name, path, text, whole, flag, time }: SchemaParts) {
  return object({
    id,
    path,
    /** The id of a commit, or the start of one. */
    commit: maybe(name),
    /** It counts lines as the file stood just after an edit. `commit` is then the one that was checked out. */
    at_edit: flag,
    session_id: maybe(name),
    timestamp: time,
    spans: list(
      object({
        start_line: whole,
        end_line: whole,
        contributor: oneOf(['ai', 'mixed', 'human', 'unknown']),
        agent: maybe(name),
        model: maybe(name),
        url: maybe(text),
      }),
    ),
  });
}

export const attestationKind = {
  schema,
  noun: ['attestation', 'attestations'],
  // A conversation's address may hold a token.
  fields: {
    id: PLAIN,
    path: PLAIN,
    commit: PLAIN,
    at_edit: PLAIN,
    session_id: PLAIN,
    timestamp: PLAIN,
    spans: PUBLISHED,
  },
  addedLater: () => ({}),
  filters: { fields: { path: 'keyword', session_id: 'keyword' }, lookups: [['path']] },
  derived: {},
  mode: 'latest',
  claims: (said) => ({ ...said }),
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: true },
  expires: false,
} satisfies Kind<AttestationRecord>;
