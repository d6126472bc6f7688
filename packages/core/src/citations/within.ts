import { isAbsolutePath, repositoryPath } from '../paths/index.ts';
import type { Context } from '../ports/index.ts';
import type { Citations } from '../records/index.ts';

/** Whether a path, as written, starts somewhere other than in the repository. */
export function startsOutside(path: string): boolean {
  return isAbsolutePath(path) || path.startsWith('~') || repositoryPath(path) === null;
}

/** With each path that starts outside as `locate` finds it in the repository, or else without it. */
export function locatedCitations(cited: Citations, locate: (path: string) => string | null): Citations {
  if (!cited.paths.some(startsOutside)) return cited;
  const paths = cited.paths.flatMap((path) => (startsOutside(path) ? (locate(path) ?? []) : path));
  return { ...cited, paths: [...new Set(paths)] };
}

/**
 * Returns `locatedCitations` for a prompt of which it isn't known where the repository lay. A path is then taken for
 * the longest of the repository's files that it ends in.
 */
export function citedWithin({ store, workspace }: Context): (cited: Citations) => Promise<Citations> {
  const found = new Map<string, string | null>();
  async function locate(path: string): Promise<string | null> {
    const inside = repositoryPath(path, workspace?.root);
    if (inside !== null && !path.startsWith('~')) return inside;
    const segments = path.split('/');
    const tails = segments.map((_, i) => segments.slice(i).join('/'));
    const query = { where: { path: { in: tails } }, limit: tails.length * 4 };
    const known = await store.find([
      { from: 'document', ...query },
      { from: 'file', ...query },
    ]);
    return tails.find((tail) => known.flat().some((file) => file.path === tail)) ?? null;
  }
  return async (cited) => {
    for (const path of cited.paths) if (startsOutside(path) && !found.has(path)) found.set(path, await locate(path));
    return locatedCitations(cited, (path) => found.get(path) ?? null);
  };
}
