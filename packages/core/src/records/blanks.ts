import { artifactId } from './ids.ts';
import type { RevisionRecord } from './revision.ts';
import type { TraceRecord } from './trace.ts';

type Given<T, K extends keyof T> = Pick<T, K> & Partial<T>;

/** A trace in which whatever isn't given is unknown. */
export function newTrace(
  given: Given<TraceRecord, 'id' | 'task_id' | 'agent_id' | 'decision' | 'timestamp'>,
): TraceRecord {
  return {
    session_id: null,
    epic_id: null,
    agent_type: null,
    model: null,
    run: '',
    step_number: 1,
    turn_id: null,
    prompt: null,
    prompt_trace_id: null,
    reasoning_text: null,
    reasoning_source: 'none',
    narration: null,
    artifacts_produced: [],
    files_intended: [],
    files_actual: [],
    files_read: [],
    cited: { ids: [], paths: [] },
    parent_trace_id: null,
    git_sha: null,
    git_branch: null,
    git_user: null,
    duration_ms: null,
    token_count: null,
    metadata: null,
    completeness: 0,
    ...given,
  };
}

/** A revision in which whatever isn't given is unknown. */
export function newRevision(
  given: Given<Omit<RevisionRecord, 'artifact_id'>, 'id' | 'artifact_path' | 'artifact_type' | 'created_at'>,
): RevisionRecord {
  return {
    artifact_key: null,
    change: 'modified',
    previous_path: null,
    source_agent_id: null,
    parent_artifact_id: null,
    task_id: null,
    epic_id: null,
    session_id: null,
    turn_id: null,
    cot_trace_id: null,
    tool_call_id: null,
    git_sha: null,
    cited: { ids: [], paths: [] },
    documents_read: [],
    fingerprints: null,
    ambiguous_with: [],
    metadata: null,
    completeness: 0,
    ...given,
    artifact_id: artifactId(given.artifact_path, given.artifact_key ?? null),
  };
}
