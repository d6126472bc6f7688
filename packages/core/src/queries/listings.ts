import { repositoryPath } from '../paths/index.ts';
import type { Condition, Match } from '../ports/index.ts';
import { type ArtifactRow, type ArtifactType, artifactId, type CheckStatus } from '../records/index.ts';
import type { Listing } from './paging.ts';

/** A filter's field may be null or left out, as GraphQL gives it. Either means "any". */
type Filter<T> = { [K in keyof T]?: T[K] | null | undefined };

export type TraceFilter = Filter<{
  taskId: string;
  sessionId: string;
  agentId: string;
  epicId: string;
  testStatus: CheckStatus;
  since: string;
  until: string;
}>;
export type RevisionFilter = Filter<{
  path: string;
  type: ArtifactType;
  taskId: string;
  epicId: string;
  agentId: string;
  sessionId: string;
}>;
export type ArtifactFilter = Filter<{
  type: ArtifactType;
  pathPrefix: string;
  epicId: string;
  agentId: string;
  key: string;
  /** Part of a path, key or title, in any letter case. */
  text: string;
  /** Also what was deleted or renamed away. */
  includeRemoved: boolean;
}>;
export type TaskFilter = Filter<{ epicId: string; agentId: string; sessionId: string; text: string }>;
export type ScopeCheckFilter = Filter<{ taskId: string; agentId: string; compliant: boolean }>;

const given = <T>(value: T | null | undefined): T | undefined => value ?? undefined;
const containing = (text?: string | null): Condition | undefined =>
  text?.trim() ? { contains: text.trim().normalize('NFC').toLowerCase() } : undefined;

/** Both ends of the time range are included. */
export function traceMatch(filter: TraceFilter): Match<'trace'> {
  const { taskId, sessionId, agentId, epicId, testStatus, since, until } = filter;
  return {
    task_id: given(taskId),
    session_id: given(sessionId),
    agent_id: given(agentId),
    epic_id: given(epicId),
    test_statuses: given(testStatus),
    timestamp: since || until ? { ...(since && { gte: since }), ...(until && { lte: until }) } : undefined,
  };
}

/** With `order`, by time. Without it a task's traces come by step, a session's by time, and others newest first. */
export function traceListing(
  filter: TraceFilter = {},
  order?: 'oldest_first' | 'newest_first' | null,
): Listing<'trace'> {
  const where = traceMatch(filter);
  if (order) {
    const descending = order === 'newest_first';
    return { from: 'trace', where, order: filter.taskId ? ['timestamp', 'step_number'] : ['timestamp'], descending };
  }
  if (filter.taskId) return { from: 'trace', where, order: ['run', 'step_number', 'timestamp'] };
  return { from: 'trace', where, order: ['timestamp'], descending: !filter.sessionId };
}

export function revisionMatch({ path, type, taskId, epicId, agentId, sessionId }: RevisionFilter): Match<'revision'> {
  return {
    artifact_path: typeof path === 'string' ? (repositoryPath(path) ?? path) : undefined,
    artifact_type: given(type),
    task_id: given(taskId),
    epic_id: given(epicId),
    source_agent_id: given(agentId),
    session_id: given(sessionId),
  };
}

/** A task's or a session's revisions come in the order they were made. Any other list has the newest first. */
export function revisionListing(filter: RevisionFilter = {}): Listing<'revision'> {
  return {
    from: 'revision',
    where: revisionMatch(filter),
    order: ['created_at'],
    descending: !filter.taskId && !filter.sessionId,
  };
}

/** A file's revisions under each of its names; a part's own and its file's; a request's, those made in answer to it. */
export function historyMatch(artifact: ArtifactRow): Match<'revision'>[] {
  if (artifact.path === null) return artifact.trace_id ? [{ turn_id: artifact.trace_id }] : [];
  return [
    { artifact_id: artifact.id },
    ...(artifact.key === null ? [] : [{ artifact_id: artifactId(artifact.path) }]),
    ...artifact.former.map(({ id, until }) => ({ artifact_id: id, created_at: { lte: until } })),
  ];
}

export function historyListing(artifact: ArtifactRow): Listing<'revision'> {
  return { from: 'revision', where: historyMatch(artifact), order: ['created_at'], descending: true };
}

/** By path and place in the file, then requests by time. */
export function artifactListing(filter: ArtifactFilter = {}): Listing<'artifact'> {
  const prefix = filter.pathPrefix?.normalize('NFC').replaceAll('\\', '/').replace(/^\.\//, '');
  const where: Match<'artifact'> = {
    type: given(filter.type),
    path: prefix ? { prefix } : undefined,
    key: given(filter.key),
    epic_ids: given(filter.epicId),
    agent_ids: given(filter.agentId),
    label: containing(filter.text),
    current: filter.includeRemoved ? undefined : true,
  };
  return { from: 'artifact', where, order: ['position'] };
}

/** Strongest first. */
export function linkListing(id: string, side: 'parents' | 'children'): Listing<'link'> {
  return {
    from: 'link',
    where: { [side === 'parents' ? 'child_id' : 'parent_id']: id, current: true },
    order: ['rank'],
  };
}

/** Most recently active first. */
export function taskListing({ epicId, agentId, sessionId, text }: TaskFilter = {}): Listing<'task'> {
  const where = {
    epic_id: given(epicId),
    agent_ids: given(agentId),
    session_ids: given(sessionId),
    label: containing(text),
  };
  return { from: 'task', where, order: ['updated_at'], descending: true };
}

export function scopeCheckMatch({ taskId, agentId, compliant }: ScopeCheckFilter): Match<'scope_check'> {
  return { task_id: given(taskId), agent_id: given(agentId), is_compliant: given(compliant) };
}

export function scopeCheckListing(filter: ScopeCheckFilter = {}): Listing<'scope_check'> {
  return { from: 'scope_check', where: scopeCheckMatch(filter), order: ['timestamp'], descending: true };
}
