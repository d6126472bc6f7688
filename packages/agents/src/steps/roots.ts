import { isAbsolutePath, repositoryPath } from '@throughline/core/paths';
import { PROFILES } from '../clients/profiles.ts';

/** Gives a client's path, absolute or relative to `cwd`, as a path in the repository. Null where it lies outside. */
export type Locate = (path: string, cwd: string | null) => string | null;

const WORKTREE_FOLDERS = PROFILES.flatMap(({ worktreeFolder }) => worktreeFolder?.replaceAll('.', '\\.') ?? []);
const AGENT_WORKTREE = new RegExp(`^(?:.*/)?(?:${WORKTREE_FOLDERS.join('|')})/[^/]+/`);

export function joinPath(folder: string | null, path: string): string {
  return folder === null || isAbsolutePath(path) || path.startsWith('~') ? path : `${folder}/${path}`;
}

/** For a repository that is checked out at each of these folders. Of nested ones, the innermost counts. */
export function rootedAt(roots: readonly string[]): Locate {
  const innermostFirst = roots.toSorted((a, b) => b.length - a.length);
  const known = new Map<string, string | null>();

  function inside(path: string): string | null {
    if (path.startsWith('~')) return null;
    if (!isAbsolutePath(path)) return repositoryPath(path);
    return innermostFirst.reduce<string | null>((found, root) => found ?? repositoryPath(path, root), null);
  }

  return (path, cwd) => {
    // Anonymised transcripts have a working folder that is not absolute, and paths that start with it.
    const repeatsFolder = cwd && !isAbsolutePath(cwd) && path.startsWith(`${cwd}/`);
    const whole = repeatsFolder ? path.slice(cwd.length + 1) : joinPath(cwd, path);
    if (!known.has(whole)) known.set(whole, withinCheckout(inside(whole)));
    return known.get(whole) ?? null;
  };
}

/** An agent may keep its worktrees inside the checkout, and has often removed them by the time of an import. */
function withinCheckout(path: string | null): string | null {
  return path === null || path.startsWith('.git/') ? null : path.replace(AGENT_WORKTREE, '');
}
