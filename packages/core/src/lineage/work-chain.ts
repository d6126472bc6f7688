import { ThroughlineError } from '../errors/index.ts';
import { blame } from '../lines/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import type { RevisionRecord } from '../records/index.ts';
import { type Change, type ChangeLineage, changeLineages } from './change.ts';

/** Each costs a blame. Past these, only a file's turns speak for it. */
const MAX_PLACED = 50;

/** What some work's change to each file served. Where its turns are silent, its lines' commits and tags speak. */
export async function workLineages(
  ctx: Context,
  files: readonly { path: string; revisions: readonly RevisionRecord[] }[],
): Promise<ChangeLineage[]> {
  const changes = files.map(({ path, revisions }): Change => ({ path, revisions, commits: [] }));
  const asked = await changeLineages(ctx, changes);
  const open = changes.filter((_, i) => asked[i]?.requirements.length === 0 && asked[i].fileLinks.length > 0);
  const placed = new Map<Change, Change>();
  for (const change of ctx.workspace ? open.slice(0, MAX_PLACED) : []) placed.set(change, await inPlace(ctx, change));
  const found = placed.size > 0 ? await changeLineages(ctx, [...placed.values()]) : [];
  const better = new Map([...placed.keys()].map((change, i) => [change, found[i]]));
  return changes.map((change, i) => better.get(change) ?? (asked[i] as ChangeLineage));
}

/** The change with those of its lines that are left. A file that is gone, or is no text, has none. */
async function inPlace(ctx: Context, change: Change): Promise<Change> {
  try {
    const { lines, ranges } = await blame(ctx, change.path);
    const own = new Set(change.revisions.map(({ id }) => id));
    const spans = ranges.filter(({ revision, match }) => match !== 'repeated' && own.has(revision?.id ?? ''));
    const commits = spans.flatMap(({ commit }) => (commit && !commit.historyCut ? commit.sha : []));
    return { ...change, commits, place: { lines, spans } };
  } catch (error) {
    if (error instanceof ThroughlineError) return change;
    throw error;
  }
}

/** Each file's chain for what one task did to it. */
export async function taskFileLineages(
  ctx: Context,
  files: readonly { taskId: string; path: string }[],
): Promise<ChangeLineage[]> {
  const where = { task_id: { in: [...new Set(files.map(({ taskId }) => taskId))] } };
  const byFile = new Map<string, RevisionRecord[]>();
  for (const revision of await findAll(ctx.store, { from: 'revision', where, order: ['created_at'] })) {
    for (const path of new Set([revision.artifact_path, revision.previous_path ?? revision.artifact_path])) {
      const key = JSON.stringify([revision.task_id, path]);
      if (!byFile.get(key)?.push(revision)) byFile.set(key, [revision]);
    }
  }
  return workLineages(
    ctx,
    files.map(({ taskId, path }) => ({ path, revisions: byFile.get(JSON.stringify([taskId, path])) ?? [] })),
  );
}
