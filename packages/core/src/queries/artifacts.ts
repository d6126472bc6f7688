import { repositoryPath } from '../paths/index.ts';
import type { Context } from '../ports/index.ts';
import { type ArtifactRow, artifactId } from '../records/index.ts';

/** A file, or with a key a requirement or section in it. Null where the index has none. */
export async function artifactAt(ctx: Context, path: string, key: string | null = null): Promise<ArtifactRow | null> {
  const inside = repositoryPath(path, ctx.workspace?.root);
  if (inside === null) return null;
  const [artifact = null] = await ctx.store.get('artifact', [artifactId(inside, key)]);
  return artifact;
}

/** How an artifact is named to a person: `src/cart.ts`, `docs/prd.md#US-01`, or a request's gist. */
export function artifactName({ path, key, title }: Pick<ArtifactRow, 'path' | 'key' | 'title'>): string {
  if (path === null) return title ?? 'A request';
  return key === null ? path : `${path}#${key}`;
}
