import { derivedId } from '../ids.ts';
import { type Kind, PLAIN } from '../kind.ts';
import { isOwn } from '../origin.ts';
import { type Evidence, type EvidenceFormat, evidenceSchema } from './schema.ts';

export type * from './receipts.ts';
export type * from './schema.ts';
export type * from './trail.ts';

/** The kind's own level holds these back with the rest. */
const WORDS = { ...PLAIN, redacted: true };

export const evidenceKind = {
  schema: evidenceSchema,
  noun: ['piece of evidence', 'pieces of evidence'],
  fields: {
    id: PLAIN,
    task_id: PLAIN,
    format: PLAIN,
    path: PLAIN,
    line: PLAIN,
    timestamp: PLAIN,
    origin: PLAIN,
    present: PLAIN,
    digest: PLAIN,
    gate: WORDS,
    batch: PLAIN,
    tags: WORDS,
    parts: PLAIN,
    first_parts: PLAIN,
    data: WORDS,
    problem: WORDS,
  },
  addedLater: () => ({}),
  filters: {
    fields: {
      task_id: 'keyword',
      format: 'keyword',
      path: 'keyword',
      timestamp: 'time',
      present: 'boolean',
      gate: 'keyword',
      batch: 'keyword',
      tags: 'keywords',
      position: 'keyword',
      own: 'boolean',
    },
    lookups: [
      ['task_id', 'format', 'present', 'gate', 'path', 'timestamp'],
      ['task_id', 'batch', 'timestamp'],
      ['format'],
      ['path'],
      ['tags'],
      ['own', 'task_id'],
    ],
  },
  derived: { own: isOwn, position: ({ path, line }) => `${path.slice(-500)} ${String(line ?? 0).padStart(9, '0')}` },
  mode: 'latest',
  // A copy of a line lies elsewhere, and each clone has its own history and knows other commits.
  claims: ({ origin, path, line, first_parts, data, ...said }) => ({
    ...said,
    data: data && { ...data, unknown_commits: [] },
  }),
  // It holds commands, test output and what an agent wrote about its attempts.
  sharedFrom: 'reasoning',
  erasedBy: { id: true, text: true, session: false },
  expires: false,
} satisfies Kind<Evidence<EvidenceFormat>>;

/** The id of evidence that is a whole file, which is how a manifest's pointer finds it. */
export function evidenceFileId(path: string): string {
  return derivedId('evidence', path);
}
