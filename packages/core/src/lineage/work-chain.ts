import { type Context, findAll } from '../ports/index.ts';
import { artifactId, type RevisionRecord } from '../records/index.ts';
import { type Lineage, lineagesOf } from './chain.ts';

/** Each file's chain for some work: that of its first turn, unless only its last leads to a requirement. */
export async function workLineages(
  ctx: Context,
  files: readonly { path: string; revisions: readonly RevisionRecord[] }[],
): Promise<Lineage[]> {
  const found = await lineagesOf(
    ctx,
    files.flatMap(({ path, revisions }) =>
      [revisions[0], revisions.at(-1)].map((revision) => ({ id: artifactId(path), turnId: revision?.turn_id })),
    ),
  );
  return files.map((_, i) => {
    const [first, last] = [found[2 * i], found[2 * i + 1]] as [Lineage, Lineage];
    return first.requirements.length === 0 && last.requirements.length > 0 ? last : first;
  });
}

/** Each file's chain for what one task did to it. */
export async function taskFileLineages(
  ctx: Context,
  files: readonly { taskId: string; path: string }[],
): Promise<Lineage[]> {
  const where = { task_id: { in: [...new Set(files.map(({ taskId }) => taskId))] } };
  const byFile = new Map<string, RevisionRecord[]>();
  for (const revision of await findAll(ctx.store, { from: 'revision', where, order: ['created_at'] })) {
    for (const path of new Set([revision.artifact_path, revision.previous_path ?? revision.artifact_path])) {
      const key = JSON.stringify([revision.task_id, path]);
      byFile.set(key, [byFile.get(key)?.[0] ?? revision, revision]);
    }
  }
  return workLineages(
    ctx,
    files.map(({ taskId, path }) => ({ path, revisions: byFile.get(JSON.stringify([taskId, path])) ?? [] })),
  );
}
