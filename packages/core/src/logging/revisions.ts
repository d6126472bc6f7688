import { randomUUID } from 'node:crypto';
import { ThroughlineError } from '../errors/index.ts';
import { fingerprint } from '../lines/index.ts';
import { artifactType } from '../paths/index.ts';
import type { Context, Row } from '../ports/index.ts';
import { type ArtifactType, type Change, type Draft, newRevision } from '../records/index.ts';
import { commit, readBatch } from './commit.ts';
import * as field from './fields.ts';
import { adoptTurns, joinWaitingRevisions } from './turns.ts';

export type RevisionInput = { path: string; sourceAgentId: string; taskId: string } & field.Optional<{
  /** Makes a retry harmless. */
  id: string;
  key: string;
  type: ArtifactType;
  change: Change;
  previousPath: string;
  /** Fingerprinted for blame, then dropped. */
  addedText: string;
  createdAt: string;
  parentId: string;
  traceId: string;
  sessionId: string;
  epicId: string;
  gitSha: string;
  metadata: unknown;
}>;

/** Stores a change that an agent or a pipeline reports on purpose. Its parent and its trace need not have arrived. */
export async function recordRevision(ctx: Context, input: RevisionInput): Promise<Row<'revision'>> {
  return (await recordRevisions(ctx, [input]))[0] as Row<'revision'>;
}

/** All of them or none. */
export async function recordRevisions(ctx: Context, inputs: readonly RevisionInput[]): Promise<Row<'revision'>[]> {
  if (!ctx.rules.lineageEnabled) {
    throw new ThroughlineError(
      'FORBIDDEN',
      'Lineage is turned off here. Set LINEAGE_ENABLED=true to record revisions.',
    );
  }
  const drafts = readBatch(inputs, (input) => revisionDraft(ctx, input));
  await adoptTurns(
    ctx,
    drafts.map(({ body }) => body),
  );
  const stored = await commit(ctx, 'revision', drafts);
  await joinWaitingRevisions(ctx, stored);
  return stored;
}

function revisionDraft(ctx: Context, input: RevisionInput): Draft<'revision'> {
  const id = input.id == null ? randomUUID() : field.requiredName('id', input.id);
  if (input.parentId === id) field.refuse('A revision cannot be its own parent.');
  if (input.type === 'request') field.refuse('A request has no revisions. Log its prompt with a trace instead.');
  if (input.previousPath && input.change !== 'renamed') field.refuse('Only a rename has a previous path.');
  const path = field.path(ctx, input.path);
  const key = field.optionalName('key', input.key);
  const fileType = artifactType(path, ctx.rules.artifactTypes);
  const body = newRevision({
    id,
    artifact_path: path,
    artifact_key: key,
    artifact_type: input.type ?? (key && fileType === 'spec' ? 'requirement' : fileType),
    change: input.change ?? 'modified',
    previous_path: input.previousPath ? field.path(ctx, input.previousPath) : null,
    source_agent_id: field.requiredName('agent id', input.sourceAgentId),
    task_id: field.requiredName('task id', input.taskId),
    parent_artifact_id: field.optionalName('parent id', input.parentId),
    cot_trace_id: field.optionalName('trace id', input.traceId),
    session_id: field.optionalName('session id', input.sessionId),
    epic_id: field.optionalName('epic id', input.epicId),
    git_sha: field.optionalName('git SHA', input.gitSha),
    fingerprints: input.addedText
      ? fingerprint(input.addedText, {
          wholeFile: input.change === 'created',
          redactPatterns: ctx.rules.redactPatterns,
        })
      : null,
    created_at: field.time(input.createdAt) ?? ctx.now(),
    metadata: field.metadata(input.metadata),
  });
  const defaulted = [...(input.createdAt ? [] : ['created_at']), ...(input.type ? [] : ['artifact_type'])];
  // The trace may arrive between a call and its retry.
  return { kind: 'revision', mode: 'unique', body, defaulted: [...defaulted, 'turn_id', 'cited', 'completeness'] };
}
