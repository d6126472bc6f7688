import { type Context, findAll } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';

/**
 * The ids of the declarations that bear on some files' lineage: those of a link into a file, or into anything on its
 * chain. A retraction counts, since the link that it took away is on no chain.
 */
export async function declarationsBehind(
  ctx: Context,
  files: readonly { path: string; lineage: { chain: readonly { id: string }[] } | null }[],
): Promise<string[]> {
  const ends = new Set(
    files.flatMap(({ path, lineage }) => [artifactId(path), ...(lineage?.chain ?? []).map(({ id }) => id)]),
  );
  const declarations = await findAll(ctx.store, { from: 'declaration' });
  return declarations.filter(({ child }) => ends.has(child.id)).map(({ id }) => id);
}
