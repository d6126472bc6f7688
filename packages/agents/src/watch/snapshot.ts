import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivately } from '../spool/private-files.ts';

/** A file that differs from HEAD. `stamp` changes with its content, and names its copy. */
export interface DirtyFile {
  stamp: string;
  /** When it was last written, moved or linked. */
  changedAt: number;
}

/** One worktree or submodule, at one moment. */
export interface TreeState {
  /** Empty, or the submodule's folder with a closing slash. */
  prefix: string;
  commonDir: string;
  /** Null before the first commit. */
  head: string | null;
  branch: string | null;
  /** Null for a file that is deleted. */
  dirty: [path: string, file: DirtyFile | null][];
  conflicted: boolean;
  /** HEAD's reflog and its length: what is added to it says how HEAD moved. */
  reflog: { path: string; bytes: number };
  /** The length of the stash's reflog, or where that is no file its number of entries. Only its rise or fall counts. */
  stashBytes: number;
}

export type Snapshot = TreeState[];

interface Repository {
  root: string;
  gitDir: string;
  commonDir: string;
}

export interface SnapshotTools {
  /** The folder that takes the copies. */
  copies: string;
  locate(folder: string): Repository | null;
  /** Git's output, or null where it fails or the time is up. */
  git(folder: string, args: string[]): string | null;
  hasTime(): boolean;
}

export const MAX_DIRTY_FILES = 5_000;
export const MAX_COPIED_BYTES = 1_000_000;

const STATUS = [
  'status',
  '--porcelain=v2',
  '-z',
  '--branch',
  '--show-stash',
  '--no-ahead-behind',
  '--no-renames',
  '-uall',
  '--ignore-submodules=all',
];
/** How many fields stand before the path, by the kind of entry. */
const FIELDS: Readonly<Record<string, number>> = { '1': 8, u: 10, '?': 1 };

/** Notes HEAD and the dirty files, and copies those, since the tree will have moved on when the drainer looks. */
export function takeSnapshot(repository: Repository, tools: SnapshotTools): Snapshot | null {
  const trees = treesOf(repository, '', tools);
  if (trees.length === 0) return null;
  const files = trees.flatMap(({ prefix, dirty }) =>
    dirty.flatMap(([path, file]) => (file ? { path: prefix + path, ...file } : [])),
  );
  // The newest are the likeliest to be the command's, or to be changed by it.
  for (const { path, stamp } of files.sort((a, b) => b.changedAt - a.changedAt)) {
    if (!tools.hasTime()) break;
    copy(join(repository.root, path), join(tools.copies, stamp));
  }
  return trees;
}

function treesOf({ root, gitDir, commonDir }: Repository, prefix: string, tools: SnapshotTools): TreeState[] {
  const entries = tools.git(root, STATUS)?.split('\0');
  if (!entries || entries.length > MAX_DIRTY_FILES) return [];
  const header = (name: string): string | null => {
    const value = entries.find((entry) => entry.startsWith(`# ${name} `))?.split(' ')[2];
    return value && !value.startsWith('(') ? value : null;
  };
  const paths = entries.flatMap((entry) => {
    const fields = FIELDS[entry.charAt(0)];
    // A path that ends in a slash is a repository of its own.
    return fields && !entry.endsWith('/') ? entry.split(' ').slice(fields).join(' ') : [];
  });
  const reflog = join(gitDir, 'logs/HEAD');
  const tree: TreeState = {
    prefix,
    commonDir,
    head: header('branch.oid'),
    branch: header('branch.head'),
    dirty: [...new Set(paths)].map((path) => [path, dirtyFile(join(root, path))]),
    conflicted: entries.some((entry) => entry.startsWith('u ')),
    reflog: { path: reflog, bytes: sizeOf(reflog) },
    stashBytes: sizeOf(join(commonDir, 'logs/refs/stash')) || Number(header('stash')),
  };
  const inner = submodulesOf(root).flatMap((folder) => {
    const found = tools.locate(join(root, folder));
    return found && found.root.length > root.length ? treesOf(found, `${prefix}${folder}/`, tools) : [];
  });
  return [tree, ...inner];
}

function submodulesOf(root: string): string[] {
  const file = join(root, '.gitmodules');
  if (!existsSync(file)) return [];
  const paths = [...readFileSync(file, 'utf8').matchAll(/^[ \t]*path[ \t]*=[ \t]*"?([^"\r\n]+)/gm)];
  return paths.map((match) => match[1]?.trim() ?? '').filter((path) => !path.split('/').includes('..'));
}

function dirtyFile(path: string): DirtyFile | null {
  try {
    const stats = lstatSync(path);
    if (!stats.isFile() && !stats.isSymbolicLink()) return null;
    return { stamp: `${stats.ino}-${stats.size}-${stats.mtimeMs}`, changedAt: stats.ctimeMs };
  } catch {
    return null;
  }
}

function sizeOf(path: string): number {
  return lstatSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function copy(from: string, to: string): void {
  try {
    if (existsSync(to)) return;
    const stats = lstatSync(from);
    if (stats.size <= MAX_COPIED_BYTES) writePrivately(to, stats.isFile() ? readFileSync(from) : readlinkSync(from));
  } catch {
    // Without a copy the change is still recorded, but not its lines.
  }
}
