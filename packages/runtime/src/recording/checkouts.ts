import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { locateGit } from '@throughline/repository/git';
import type { Place } from '../project/index.ts';

/** The top folder of each of the repository's worktrees on this disk. */
export function checkoutRoots({ root, git }: Place): string[] {
  if (!git) return [root];
  const roots = new Set([root]);
  if (basename(git.commonDir) === '.git') roots.add(dirname(git.commonDir));
  const worktrees = join(git.commonDir, 'worktrees');
  for (const name of orNone(() => readdirSync(worktrees))) {
    const marker = orNone(() => [readFileSync(join(worktrees, name, 'gitdir'), 'utf8').trim()]);
    for (const path of marker) roots.add(dirname(resolve(worktrees, name, path)));
  }
  return [...roots];
}

function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Whether a folder on this disk belongs to another repository, such as a submodule or a neighbour. */
export function isOtherRepository(commonDir: string | null, folder: string): boolean {
  try {
    const found = locateGit(realpathSync.native(folder));
    return found !== null && found.commonDir !== commonDir;
  } catch {
    return false;
  }
}
