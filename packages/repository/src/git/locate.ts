import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface GitLocation {
  /** The worktree's top folder. */
  root: string;
  /** This worktree's own git directory. */
  gitDir: string;
  /** The git directory that all worktrees share. */
  commonDir: string;
}

/** Finds the repository around a folder by reading files alone: starting git would double a hook's time. */
export function locateGit(start: string): GitLocation | null {
  for (let root = realFolder(start); ; root = dirname(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) return { root, gitDir, commonDir: resolve(gitDir, firstLine(join(gitDir, 'commondir')) ?? '.') };
    if (dirname(root) === root) return null;
  }
}

/** The commits whose parents a shallow clone lacks. */
export function shallowCommits(root: string): Set<string> {
  const git = locateGit(root);
  const file = git && join(git.commonDir, 'shallow');
  return new Set(file && existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []);
}

function gitDirOf(folder: string): string | null {
  const marker = join(folder, '.git');
  const pointer = firstLine(marker)?.match(/^gitdir: (.+)$/)?.[1];
  const gitDir = pointer ? resolve(folder, pointer) : marker;
  try {
    return statSync(join(gitDir, 'HEAD')).isFile() ? gitDir : null;
  } catch {
    return null;
  }
}

function realFolder(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

function firstLine(path: string): string | null {
  try {
    return readFileSync(path, 'utf8').split(/\r?\n/, 1)[0] ?? null;
  } catch {
    return null;
  }
}
