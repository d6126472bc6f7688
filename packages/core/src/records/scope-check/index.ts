import { type Kind, PLAIN } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** Intended files against actual ones, for a step or for a whole task. */
export interface ScopeCheckRecord extends Described<typeof schema> {}

function schema({ object, maybe, id, texts, fraction, flag, time }: SchemaParts) {
  return object({
    id,
    task_id: id,
    /** Null where the check covers the whole task. */
    trace_id: maybe(id),
    agent_id: maybe(id),
    session_id: maybe(id),
    files_intended: texts,
    files_actual: texts,
    files_unexpected: texts,
    files_missing: texts,
    files_allowed: texts,
    adherence_score: fraction,
    is_compliant: flag,
    /** Both lists are the agent's own account. */
    self_reported: flag,
    timestamp: time,
  });
}

export const scopeCheckKind = {
  schema,
  noun: ['scope check', 'scope checks'],
  fields: {
    id: PLAIN,
    task_id: PLAIN,
    trace_id: PLAIN,
    agent_id: PLAIN,
    session_id: PLAIN,
    files_intended: PLAIN,
    files_actual: PLAIN,
    files_unexpected: PLAIN,
    files_missing: PLAIN,
    files_allowed: PLAIN,
    adherence_score: PLAIN,
    is_compliant: PLAIN,
    self_reported: PLAIN,
    timestamp: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: {
      task_id: 'keyword',
      trace_id: 'keyword',
      agent_id: 'keyword',
      session_id: 'keyword',
      is_compliant: 'boolean',
      adherence_score: 'float',
      timestamp: 'time',
      received_at: 'time',
    },
    lookups: [['timestamp'], ['task_id', 'timestamp'], ['trace_id']],
  },
  derived: { received_at: (check) => check.stamp.received_at },
  mode: 'latest',
  // One result has one id, whoever worked it out and when.
  claims: ({ timestamp, session_id, agent_id, self_reported, ...said }) => said,
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: true },
  expires: true,
} satisfies Kind<ScopeCheckRecord>;
