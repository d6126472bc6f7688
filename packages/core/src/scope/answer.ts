import type { IntentSource } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { ApartReason } from './companions.ts';
import type { FirstEdit, Judgement } from './judge.ts';
import type { Intent } from './matched.ts';
import type { ScopeReport } from './task-scope.ts';

const SOURCE_NAMES: Record<IntentSource, string> = {
  api: 'a logged step',
  mcp: 'the agent, over MCP',
  command: 'throughline task start',
  tasks_file: 'the tasks file',
  plan: "the agent's plan",
  todo: "the agent's to-do list",
};

/** Where an intent came from, to follow "declared by". */
export function intentOrigin({ source, place, trace_id, words }: Omit<Intent, 'widened'>): string {
  if (place) return `${place.path}:${place.line}`;
  // A pasted plan's words are the person's, and only their prompt holds them.
  if (source === 'plan' && words === null) return 'a plan';
  return source === 'api' && trace_id === null ? 'a call to the API' : SOURCE_NAMES[source];
}

export const APART_REASONS: Record<ApartReason, string> = {
  allowed: 'on the allow-list',
  test: "a declared file's test",
  changelog: 'the changelog',
  plan: 'the plan itself',
  named: 'named in the plan or the prompt',
};

/** Only a perfect score reads as 100%. */
export function percent(score: number): string {
  return `${score === 1 ? 100 : Math.min(99, Math.round(score * 100))}%`;
}

/** What `--json` prints, under the keys of the GraphQL schema. MCP returns it in snake_case. */
export function scopeAnswer({ taskId, verdict, scope, edits }: ScopeReport): Record<string, unknown> {
  return {
    taskId,
    verdict,
    isCompliant: verdict === 'unrecorded' ? null : (scope?.is_compliant ?? null),
    selfReported: scope?.self_reported ?? false,
    filesActual: [...new Set([...edits.map(({ path }) => path), ...(scope?.files_actual ?? [])])].sort(compareText),
    ...judgementAnswer(scope),
    edits: edits.map(editAnswer),
  };
}

export function judgementAnswer(scope: Judgement | null): Record<string, unknown> {
  return {
    adherenceScore: scope?.adherence_score ?? null,
    filesIntended: scope?.files_intended ?? [],
    filesUnexpected: scope?.files_unexpected ?? [],
    filesLate: scope?.files_late ?? [],
    filesMissing: scope?.files_missing ?? [],
    filesAllowed: scope?.files_allowed ?? [],
    filesApart: scope?.apart ?? [],
    filesUnjudged: scope?.files_unjudged ?? [],
    strays: (scope?.strays ?? []).map(editAnswer),
    intents: (scope?.intents ?? []).map(({ source, files, words, place, trace_id, declared_at, widened }) => ({
      source,
      files,
      words,
      path: place?.path ?? null,
      line: place?.line ?? null,
      traceId: trace_id,
      declaredAt: declared_at,
      widened,
    })),
  };
}

function editAnswer({ path, agent_id, trace_id, changed_at, ambiguous_with }: FirstEdit): Record<string, unknown> {
  return { path, agentId: agent_id, traceId: trace_id, changedAt: changed_at, ambiguousWith: ambiguous_with };
}

/** What fails a gate: work that strayed, or none to judge. An undeclared scope is no violation. */
export function failsStrictCheck({ verdict }: Pick<ScopeReport, 'verdict'>): boolean {
  return verdict === 'strayed' || verdict === 'unrecorded';
}
