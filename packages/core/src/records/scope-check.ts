/** Intended files against actual ones, for a step or for a whole task. */
export interface ScopeCheckRecord {
  id: string;
  task_id: string;
  /** Null where the check covers the whole task. */
  trace_id: string | null;
  agent_id: string | null;
  session_id: string | null;
  files_intended: string[];
  files_actual: string[];
  files_unexpected: string[];
  files_missing: string[];
  files_allowed: string[];
  adherence_score: number;
  is_compliant: boolean;
  /** Both lists are the agent's own account. */
  self_reported: boolean;
  timestamp: string;
}
