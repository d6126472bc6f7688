import type { Context } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import type { Revision } from './credit.ts';

/** Per path, the newest. */
export const MAX_REVISIONS_PER_FILE = 20_000;

export function oldestFirst(revisions: Iterable<Revision>): Revision[] {
  return [...revisions].sort(
    (a, b) => compareText(a.created_at, b.created_at) || a.stamp.seq - b.stamp.seq || compareText(a.id, b.id),
  );
}

/** The revisions of each path, with no regard to renames. */
export async function revisionsByPath(ctx: Context, paths: readonly string[]): Promise<Map<string, Revision[]>> {
  const found = await ctx.store.find(
    paths.map((path) => ({
      from: 'revision' as const,
      where: { artifact_id: artifactId(path) },
      order: ['created_at' as const],
      descending: true,
      limit: MAX_REVISIONS_PER_FILE,
    })),
  );
  return new Map(paths.map((path, i) => [path, found[i] ?? []]));
}

/** The revisions of some paths and of the paths that recorded renames lead back to. `seen` gains each path read. */
export async function fileHistory(
  ctx: Context,
  paths: Iterable<string>,
  seen = new Set<string>(),
): Promise<Revision[]> {
  let history: Revision[] = [];
  for (let next = [...paths]; ; ) {
    const unread = [...new Set(next)].filter((path) => !seen.has(path));
    if (unread.length === 0) return oldestFirst(history);
    for (const path of unread) seen.add(path);
    const revisions = [...(await revisionsByPath(ctx, unread)).values()].flat();
    history = history.concat(revisions);
    next = revisions.flatMap((revision) => revision.previous_path ?? []);
  }
}
