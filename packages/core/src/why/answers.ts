import { partTitle } from '../goals/index.ts';
import { type Answer, revisionAnswer } from '../lines/index.ts';
import type { Reason } from '../reasons/index.ts';
import type { ArtifactRow, GoalRow, TraceRecord } from '../records/index.ts';
import type { CommitWhy } from './commit.ts';
import type { LineVersion } from './versions.ts';
import { tasksOf, type Why } from './why.ts';

// What `--json` prints, under the keys of the GraphQL schema. MCP returns it in snake_case.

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

function goalAnswer(goal: GoalRow | null): Answer | null {
  return goal && { id: goal.id, title: goal.title };
}

function explanation({ goal, reasons }: { goal: GoalRow | null; reasons: Reason[] }): Answer {
  return { goal: goalAnswer(goal), reasons };
}

export function whyAnswer(why: Why): Answer {
  const { chain, hops, truncated, requirements, fileLinks } = why.lineage;
  return {
    path: why.path,
    line: why.line,
    endLine: why.endLine,
    at: why.at?.sha ?? null,
    ...explanation(why),
    goalPart: why.goal && partTitle(why.goal, tasksOf(why)),
    grade: why.grade,
    witness: traceAnswer(why.witness),
    attestations: why.attestations,
    revision: revisionAnswer(why.revision),
    match: why.match,
    commit: why.commit,
    trace: traceAnswer(why.trace),
    reasoningTrace: traceAnswer(why.reasoningTrace),
    request: why.request,
    chain: chain.map((artifact) => ({ ...artifactAnswer(artifact), ...(artifact.url && { url: artifact.url }) })),
    hops: hops.map(({ link, claim }) => ({
      parentId: link.parent_id,
      childId: link.child_id,
      basis: claim.basis,
      evidence: claim.evidence,
    })),
    chainTruncated: truncated,
    requirements: requirements.map(artifactAnswer),
    origins: why.origins,
    fileLinks: fileLinks.map(artifactAnswer),
    lineCount: why.lineCount,
    contributions: why.contributions.map((each) => ({
      ...each,
      revision: revisionAnswer(each.revision),
      goal: goalAnswer(each.goal),
    })),
  };
}

export function stepAnswer(trace: TraceRecord, goal: GoalRow | null): Answer {
  const { narration, plan, briefs, answers, review_comments: reviewComments, checks, commits } = trace;
  const kept = { narration, plan, briefs, answers, reviewComments, checks, commits };
  return { ...traceAnswer(trace), goal: goalAnswer(goal), parentTraceId: trace.parent_trace_id, ...kept };
}

export function versionAnswer({ text, why }: LineVersion): Answer {
  return { text, ...whyAnswer(why) };
}

export function commitAnswer(why: CommitWhy): Answer {
  const { commit, files, traces, goals, reasons, removed, origins, attestations, attestedLines } = why;
  return {
    commit,
    origins,
    attestations,
    reasons,
    goals: goals.map((part) => ({
      ...explanation(part),
      lines: part.lines,
      traceIds: part.traces.map(({ id }) => id),
    })),
    files: files.map(({ file, revisions, addedLines, creditedLines }) => ({
      path: file.path,
      change: file.change,
      addedLines,
      creditedLines,
      attestedLines: attestedLines.get(file.path) ?? 0,
      revisions: revisions.map(revisionAnswer),
    })),
    traces: traces.map(traceAnswer),
    removed: removed.map((each) => ({
      ...each,
      revision: revisionAnswer(each.revision),
      trace: traceAnswer(each.trace),
      goal: goalAnswer(each.goal),
    })),
  };
}
