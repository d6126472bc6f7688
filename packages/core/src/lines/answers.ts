import type { RevisionRecord } from '../records/index.ts';
import type { Blame } from './blame.ts';

// What `--json` prints, under the keys of the GraphQL schema. MCP returns it in snake_case.

export type Answer = Record<string, unknown>;

export function revisionAnswer(revision: RevisionRecord | null): Answer | null {
  return (
    revision && {
      id: revision.id,
      path: revision.artifact_path,
      change: revision.change,
      sourceAgentId: revision.source_agent_id,
      ambiguousWith: revision.ambiguous_with,
      taskId: revision.task_id,
      sessionId: revision.session_id,
      traceId: revision.cot_trace_id,
      toolCallId: revision.tool_call_id,
      createdAt: revision.created_at,
    }
  );
}

function rangeAnswer(range: Blame['ranges'][number]): Answer {
  const { startLine, endLine, commit, revision, match, attestation = null } = range;
  return { startLine, endLine, commit: commit?.sha ?? null, revision: revisionAnswer(revision), match, attestation };
}

export function blameAnswer({ path, ranges }: Blame): Answer {
  return { path, ranges: ranges.map(rangeAnswer) };
}
