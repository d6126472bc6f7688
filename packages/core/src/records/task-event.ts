/** Where a declared scope came from. */
export type IntentSource = 'api' | 'mcp' | 'command' | 'tasks_file' | 'plan' | 'todo';

/** A task's start, a statement of what it will touch, or its end. */
export interface TaskEventRecord {
  id: string;
  task_id: string;
  event: 'start' | 'intent' | 'end';
  session_id: string | null;
  /** For a start or an end outside any session: the checkout whose work it is about. */
  checkout?: string;
  agent_id: string | null;
  epic_id: string | null;
  trace_id: string | null;
  title: string | null;
  /** Paths, folders (ending in `/`) and globs. */
  files: string[];
  source: IntentSource;
  /** The words that declared the files. */
  words: string | null;
  timestamp: string;
}
