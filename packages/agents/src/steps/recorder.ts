import { artifactType, isDocumentPath } from '@throughline/core/paths';
import { type Draft, newRevision, type RevisionRecord, revisionCompleteness } from '@throughline/core/records';
import { redactor } from '@throughline/core/redaction';
import { decisionOf } from './decision.ts';
import { type Effect, effectsOf } from './effects.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { agentId, callKey, revisionId } from './ids.ts';
import { intentsOf } from './intents.ts';
import { stepKeeper } from './kept.ts';
import type { Edit, Step } from './model.ts';
import { type Owners, type Position, type PositionOptions, stepPlacer } from './position.ts';
import { TemporaryFiles } from './temporary-files.ts';
import { traceOf } from './trace.ts';

export interface RecorderOptions extends PositionOptions {
  mode: 'fuller' | 'refresh';
  gitUser: string | null;
}

export type StepDraft = Draft & {
  /** On a trace that refers to another thread's steps: whose they are. */
  owners?: Owners;
  /** On a trace that is named by nothing of the client's. */
  idIsMadeUp?: true;
};

/**
 * Turns one session's steps into records. Give it each thread in order from its first step, and a parent before its
 * subagents. A step that has grown may be given again.
 */
export interface StepRecorder {
  /** The step's trace, then its revisions and the intent that it states. */
  drafts(step: Step): StepDraft[];
  /** For a step that is already stored, since later steps build on it. */
  skip(step: Step): void;
}

/** Where a recorder stands after a step. */
export interface Standing {
  position: Position;
  /** The names of the files outside the repository whose text it holds. */
  temporary: string[];
}

const MAX_DOCUMENTS_READ = 50;

export function stepRecorder(options: RecorderOptions): StepRecorder & { standing(): Standing | undefined } {
  const { repository, rules, mode, locate } = options;
  const redact = redactor(rules.redactPatterns);
  const place = stepPlacer(options, redact);
  const temporary = new TemporaryFiles();
  const keep = stepKeeper(redact);
  let last: Position | undefined;

  function revisionOf(step: Step, position: Position, { call, time }: Effect, edit: Edit): RevisionRecord {
    const fingerprints = fingerprintsOf(edit, rules.redactPatterns);
    return newRevision({
      id: revisionId(repository, callKey(call), edit.path),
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

  function record(step: Step, wanted: boolean): StepDraft[] {
    const position = place(step);
    last = position;
    const effects = effectsOf(step, locate, temporary);
    const drafts: Draft[] = [];
    for (const effect of effects) {
      const documents = effect.reads.filter((path) => isDocumentPath(path) && !position.documentsRead.includes(path));
      if (documents.length > 0)
        position.documentsRead = [...new Set([...position.documentsRead, ...documents])].slice(0, MAX_DOCUMENTS_READ);
      if (wanted && rules.lineageEnabled)
        for (const edit of effect.edits)
          drafts.push({ kind: 'revision', mode, body: revisionOf(step, position, effect, edit) });
    }
    // A better reading of a plan replaces the one that is held.
    for (const body of intentsOf(step, position, effects, { repository, locate, redact }))
      drafts.push({ kind: 'task_event', mode: 'refresh', body });
    const kept = keep(step, locate);
    if (!wanted) return [];
    const added = { decision: decisionOf(step, effects, redact), git_user: options.gitUser, ...kept };
    const trace: StepDraft = { kind: 'trace', mode, body: traceOf(step, position, effects, added) };
    const { owner, owners } = position;
    if (owners.parent !== owner || owners.prompt !== owner || owners.turn !== owner) trace.owners = owners;
    if (step.idIsMadeUp && step.knownBy === null) trace.idIsMadeUp = true;
    return [trace, ...drafts];
  }

  return {
    drafts: (step) => record(step, true),
    skip: (step) => void record(step, false),
    standing: () => last && { position: last, temporary: temporary.names() },
  };
}
