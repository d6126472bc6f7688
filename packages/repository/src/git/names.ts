import type { Commit } from '@throughline/core/ports';
import { listCommits } from './commits.ts';
import { tryGit } from './run.ts';

async function listPaths(root: string, args: readonly string[]): Promise<string[]> {
  return ((await tryGit(root, args)) ?? '').normalize('NFC').split('\0').slice(0, -1);
}

/** A file that is in conflict comes once for each side. */
export function trackedPaths(root: string): Promise<string[]> {
  return listPaths(root, ['ls-files', '-z']);
}

export function pathsAt(root: string, sha: string): Promise<string[]> {
  return listPaths(root, ['ls-tree', '-r', '-z', '--name-only', sha]);
}

let latest: { key: string; commits: Commit[] } | undefined;

/** Someone who types asks at each key, so the list is kept until a branch moves. */
export async function latestCommits(root: string, head: string, count: number): Promise<Commit[]> {
  const tips = await tryGit(root, ['rev-parse', head, '--branches']);
  if (tips === null) return [];
  const key = `${root} ${count} ${tips}`;
  if (latest?.key === key) return latest.commits;
  const commits = await listCommits(root, [`-${count}`, head, '--branches', '--']);
  latest = { key, commits };
  return commits;
}
