import { repositoryPath } from '../paths/index.ts';
import type { Context } from '../ports/index.ts';
import { type ArtifactRef, type ArtifactRow, artifactId } from '../records/index.ts';

/** A file, or with a key a requirement or section in it. Null where the index has none. */
export async function artifactAt(ctx: Context, path: string, key: string | null = null): Promise<ArtifactRow | null> {
  const inside = repositoryPath(path, ctx.workspace?.root);
  if (inside === null) return null;
  const [artifact = null] = await ctx.store.get('artifact', [artifactId(inside, key)]);
  return artifact;
}

/** How an artifact is named to a person: `src/cart.ts`, `docs/prd.md#US-01`, or the gist of a request or proposal. */
export function artifactName({ path, key, title, type }: Pick<ArtifactRow, 'path' | 'key' | 'title' | 'type'>): string {
  if (path === null) return title ?? (type === 'plan' ? 'A plan' : 'A request');
  return key === null ? path : `${path}#${key}`;
}

/** Stands for an artifact that a record names and the index doesn't hold. */
export function unindexedArtifact(ref: ArtifactRef): ArtifactRow {
  const unknown = { title: null, text: null, line: null, changed_at: null, trace_id: null, touched_at: null };
  const unlinked = { epic_ids: [], agent_ids: [], former: [], moved_to: null, latest_revision_id: null };
  return { ...ref, ...unknown, ...unlinked, current: false, label: '', position: '' };
}
