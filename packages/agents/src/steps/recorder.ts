import { artifactType, isAbsolutePath, isDocumentPath, repositoryPath } from '@throughline/core/paths';
import {
  type Draft,
  derivedId,
  newRevision,
  type RevisionRecord,
  revisionCompleteness,
  type TaskEventRecord,
} from '@throughline/core/records';
import { redactor } from '@throughline/core/redaction';
import { gist } from '@throughline/core/text';
import { decisionOf } from './decision.ts';
import { type Effect, effectsOf } from './effects.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { agentId, revisionId } from './ids.ts';
import { isOpenEnded, plannedChanges } from './intent.ts';
import { stepKeeper } from './kept.ts';
import type { Edit, Step } from './model.ts';
import { type Position, type PositionOptions, stepPlacer } from './position.ts';
import type { Locate } from './roots.ts';
import { traceOf } from './trace.ts';

export interface RecorderOptions extends PositionOptions {
  mode: 'fuller' | 'refresh';
  locate: Locate;
  gitUser: string | null;
}

/**
 * Turns one session's steps into records. Give it each thread in order from its first step, and a parent before its
 * subagents. A step that has grown may be given again.
 */
export interface StepRecorder {
  /** The step's trace, then its revisions and the intent that it states. */
  drafts(step: Step): Draft[];
  /** For a step that is already stored, since later steps build on it. */
  skip(step: Step): void;
}

const MAX_DOCUMENTS_READ = 50;
const MAX_PLANNED_LINES = 500;

export function stepRecorder(options: RecorderOptions): StepRecorder {
  const { repository, rules, mode, locate } = options;
  const redact = redactor(rules.redactPatterns);
  const place = stepPlacer(options, redact);
  const keep = stepKeeper(redact);

  function revisionOf(step: Step, position: Position, { call, time }: Effect, edit: Edit): RevisionRecord {
    const fingerprints = fingerprintsOf(edit, rules.redactPatterns);
    return newRevision({
      id: revisionId(repository, call.id, edit.path),
      artifact_path: edit.path,
      artifact_type: artifactType(edit.path, rules.artifactTypes),
      change: edit.change,
      previous_path: edit.previousPath,
      source_agent_id: agentId(step.thread),
      task_id: position.taskId,
      epic_id: position.epicId,
      session_id: position.sessionId,
      turn_id: position.turnId,
      cot_trace_id: position.traceId,
      tool_call_id: call.id,
      git_sha: step.gitSha,
      cited: position.cited,
      documents_read: position.documentsRead.filter((path) => path !== edit.path),
      fingerprints,
      ambiguous_with: edit.ambiguousWith ?? [],
      created_at: time,
      metadata: { tool: call.tool },
      completeness: revisionCompleteness(
        step.source,
        [
          fingerprints,
          edit.fingerprints,
          step.gitSha,
          position.parentTraceId,
          position.inSession,
          edit.ambiguousWith?.length,
        ].filter(Boolean).length,
      ),
    });
  }

  /** A name without a folder stays as it is, and scope matches it wherever it lies. */
  function plannedFile(path: string, cwd: string | null): string | null {
    if (isAbsolutePath(path) || path.startsWith('~')) return locate(path, cwd);
    const inside = repositoryPath(path);
    if (inside === null) return null;
    return path.includes('/') ? (locate(path, cwd) ?? inside) + (path.endsWith('/') ? '/' : '') : inside;
  }

  function intentOf(step: Step, position: Position, plan: StatedPlan): TaskEventRecord | null {
    const stated = redact(plan.words);
    // Kept without files, so that scope can tell a list that names its files from one that happens to name a few.
    const openEnded = plan.source === 'todo' && isOpenEnded(stated);
    const promised = openEnded ? [{ words: gist(stated, 200), paths: [] }] : plannedChanges(stated);
    const changes = promised.filter(({ words }) => !position.planned.includes(words));
    const files = new Set(changes.flatMap(({ paths }) => paths.flatMap((path) => plannedFile(path, step.cwd) ?? [])));
    if (files.size === 0 && !(openEnded && changes.length > 0)) return null;
    const lines = changes.map(({ words }) => words);
    position.planned = [...position.planned, ...lines].slice(-MAX_PLANNED_LINES);
    return {
      id: derivedId('intent', repository, plan.id),
      task_id: position.taskId,
      event: 'intent',
      session_id: position.sessionId,
      agent_id: agentId(step.thread),
      epic_id: position.epicId,
      trace_id: position.traceId,
      title: null,
      files: [...files],
      source: plan.source,
      words: lines.join('\n'),
      timestamp: plan.time,
    };
  }

  function record(step: Step, wanted: boolean): Draft[] {
    const position = place(step);
    const effects = effectsOf(step, locate);
    const drafts: Draft[] = [];
    for (const effect of effects) {
      const documents = effect.reads.filter((path) => isDocumentPath(path) && !position.documentsRead.includes(path));
      if (documents.length > 0)
        position.documentsRead = [...new Set([...position.documentsRead, ...documents])].slice(0, MAX_DOCUMENTS_READ);
      if (wanted && rules.lineageEnabled)
        for (const edit of effect.edits)
          drafts.push({ kind: 'revision', mode, body: revisionOf(step, position, effect, edit) });
    }
    for (const plan of plansIn(step, effects)) {
      const body = intentOf(step, position, plan);
      if (body) drafts.push({ kind: 'task_event', mode, body });
    }
    const kept = keep(step, locate);
    if (!wanted) return [];
    const added = { ...kept, decision: decisionOf(step, effects, redact), git_user: options.gitUser };
    return [{ kind: 'trace', mode, body: traceOf(step, position, effects, added) }, ...drafts];
  }

  return { drafts: (step) => record(step, true), skip: (step) => void record(step, false) };
}

interface StatedPlan {
  id: string;
  source: 'plan' | 'todo';
  words: string;
  time: string;
}

function plansIn(step: Step, effects: readonly Effect[]): StatedPlan[] {
  const plans: StatedPlan[] = step.plan
    ? [{ id: step.id, source: 'plan', words: step.plan, time: step.timestamp }]
    : [];
  for (const { call, time } of effects) {
    const stated = call.statements.filter((statement) => 'words' in statement);
    if (stated[0])
      plans.push({ id: call.id, source: stated[0].kind, words: stated.map(({ words }) => words).join('\n'), time });
  }
  return plans;
}
