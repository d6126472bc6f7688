import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { repositoryPath } from '@throughline/core/paths';

export function isWithin(folder: string, root: string): boolean {
  return repositoryPath(join(folder, 'file'), root) !== null;
}

/**
 * Returns a function that gives the path in one of these worktrees that a link from outside leads to, and any other path
 * as it is. Links within a worktree aren't followed, since they may be newer than the session.
 */
export function throughLinks(roots: readonly string[]): (path: string) => string {
  const known = new Map<string, string>();
  const isInside = (path: string): boolean => roots.some((root) => isWithin(path, root));

  function follow(path: string): string {
    if (!isAbsolute(path) || dirname(path) === path || isInside(path)) return path;
    const above = resolved(dirname(path));
    if (above !== dirname(path)) return join(above, basename(path));
    try {
      const real = realpathSync.native(path);
      return isInside(real) ? real : path;
    } catch {
      return path;
    }
  }

  function resolved(path: string): string {
    const found = known.get(path) ?? (path.length < 1_000 ? follow(path) : path);
    known.set(path, found);
    return found;
  }
  return resolved;
}
