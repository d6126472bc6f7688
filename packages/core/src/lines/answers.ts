import type { ArtifactRow, RevisionRecord, TraceRecord } from '../records/index.ts';
import type { Blame } from './blame.ts';
import type { CommitCredit } from './commits.ts';
import type { Why } from './why.ts';

// What `--json` prints, under the keys of the GraphQL schema. MCP returns it in snake_case.

type Answer = Record<string, unknown>;

function revisionAnswer(revision: RevisionRecord | null): Answer | null {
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

function traceAnswer(trace: TraceRecord | null): Answer | null {
  return (
    trace && {
      id: trace.id,
      taskId: trace.task_id,
      stepNumber: trace.step_number,
      agentId: trace.agent_id,
      model: trace.model,
      prompt: trace.prompt,
      reasoningText: trace.reasoning_text,
      reasoningSource: trace.reasoning_source,
      decision: trace.decision,
      timestamp: trace.timestamp,
    }
  );
}

function artifactAnswer({ id, path, key, type, title, line }: ArtifactRow): Answer {
  return { id, path, key, type, title, line };
}

function rangeAnswer(range: Blame['ranges'][number]): Answer {
  const { startLine, endLine, commit, revision, match } = range;
  return { startLine, endLine, commit: commit?.sha ?? null, revision: revisionAnswer(revision), match };
}

export function blameAnswer({ path, ranges }: Blame): Answer {
  return { path, ranges: ranges.map(rangeAnswer) };
}

export function whyAnswer(why: Why): Answer {
  const { chain, hops, truncated, requirements } = why.lineage;
  return {
    path: why.path,
    line: why.line,
    revision: revisionAnswer(why.revision),
    match: why.match,
    commit: why.commit,
    trace: traceAnswer(why.trace),
    reasoningTrace: traceAnswer(why.reasoningTrace),
    request: why.request,
    chain: chain.map(artifactAnswer),
    hops: hops.map(({ link, claim }) => ({
      parentId: link.parent_id,
      childId: link.child_id,
      basis: claim.basis,
      evidence: claim.evidence,
    })),
    chainTruncated: truncated,
    requirements: requirements.map(artifactAnswer),
    lineCount: why.lineCount,
    contributions: why.contributions.map((each) => ({ ...each, revision: revisionAnswer(each.revision) })),
  };
}

export function commitAnswer({ commit, files }: CommitCredit, traces: readonly TraceRecord[]): Answer {
  return {
    commit,
    files: files.map(({ file, revisions, addedLines, creditedLines }) => ({
      path: file.path,
      change: file.change,
      addedLines,
      creditedLines,
      revisions: revisions.map(revisionAnswer),
    })),
    traces: traces.map(traceAnswer),
  };
}
