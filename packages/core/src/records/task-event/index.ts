import { type Kind, PLAIN } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

/** A task's start, a statement of what it will touch, or its end. */
export interface TaskEventRecord extends Described<typeof schema> {}

/** Where a declared scope came from. */
export type IntentSource = TaskEventRecord['source'];

function schema({ object, maybe, optional, oneOf, id, text, paths, time }: SchemaParts) {
  return object({
    id,
    task_id: id,
    event: oneOf(['start', 'intent', 'end']),
    session_id: maybe(id),
    /** For a start or an end outside any session: the checkout whose work it is about. */
    checkout: optional(text),
    agent_id: maybe(id),
    epic_id: maybe(id),
    trace_id: maybe(id),
    title: maybe(text),
    /** Paths, folders (ending in `/`) and globs. */
    files: paths,
    source: oneOf(['api', 'mcp', 'command', 'tasks_file', 'plan', 'todo']),
    /** The words that declared the files. */
    words: maybe(text),
    timestamp: time,
  });
}

export const taskEventKind = {
  schema,
  noun: ['task event', 'task events'],
  fields: {
    id: PLAIN,
    task_id: PLAIN,
    event: PLAIN,
    session_id: PLAIN,
    checkout: PLAIN,
    agent_id: PLAIN,
    epic_id: PLAIN,
    trace_id: PLAIN,
    title: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    files: PLAIN,
    source: PLAIN,
    words: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    timestamp: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: { task_id: 'keyword', session_id: 'keyword', event: 'keyword', source: 'keyword', timestamp: 'time' },
    lookups: [['task_id', 'timestamp'], ['session_id'], ['timestamp']],
  },
  derived: {},
  mode: 'refresh',
  claims: ({ task_id, epic_id, session_id, ...said }) => said,
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: true },
  expires: false,
} satisfies Kind<TaskEventRecord>;
