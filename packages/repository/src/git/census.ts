import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckoutFile } from '@throughline/core/ports';
import { dirtyPaths, isoTime } from './commits.ts';
import { git, runGit, tryGit } from './run.ts';

/** More than this could overflow a command line, so git is asked about every file instead. */
const MAX_NAMED_LENGTH = 20_000;
const VERSION_LENGTH = 12;

export async function checkoutFiles(root: string): Promise<CheckoutFile[]> {
  const [staged, others, dirty] = await Promise.all([
    git(root, ['ls-files', '-z', '--stage']),
    git(root, ['ls-files', '-z', '--others', '--exclude-standard']),
    dirtyPaths(root),
  ]);
  const changed = new Set(dirty);
  const files = new Map<string, CheckoutFile>();
  function fromDisk(written: string, status: CheckoutFile['status']): void {
    const stats = lstatSync(join(root, written), { throwIfNoEntry: false });
    const path = written.normalize('NFC');
    if (stats?.isFile()) files.set(path, { path, version: `${stats.size}@${stats.mtimeMs}`, status });
  }
  for (const [, blob = '', written = ''] of staged.matchAll(/(?:^|\0)100\d+ (\w+) \d\t([^\0]+)/g)) {
    const path = written.normalize('NFC');
    if (changed.has(path)) fromDisk(written, 'changed');
    else files.set(path, { path, version: blob.slice(0, VERSION_LENGTH), status: 'committed' });
  }
  for (const written of others.split('\0')) if (written) fromDisk(written, 'untracked');
  return [...files.values()];
}

/** `at` holds a commit, or nothing for the files on the disk. */
export async function lineCounts(
  root: string,
  at: readonly string[],
  paths: readonly string[],
): Promise<Map<string, number>> {
  const args = ['grep', '-I', '-c', '-z', '--no-recurse-submodules', '-e', ''];
  // With `--untracked`, git passes over a tracked file that an ignore rule also matches.
  const sources = at.length > 0 ? [at] : [[], ['--untracked']];
  const counts = new Map<string, number>();
  const prefix = at.map((sha) => `${sha}:`).join('');
  for (const source of sources) {
    const wanted = new Set(paths.filter((path) => !counts.has(path)));
    if (wanted.size === 0) break;
    const { stdout } = await runGit(root, [...args, ...source, '--', ...named([...wanted])]);
    for (const [, written = '', count] of stdout.toString().matchAll(/([^\0]+)\0(\d+)\n/g)) {
      const path = written.slice(prefix.length).normalize('NFC');
      if (wanted.has(path)) counts.set(path, Number(count));
    }
  }
  return counts;
}

export async function committedFiles(root: string, sha: string): Promise<CheckoutFile[]> {
  const listed = await git(root, ['ls-tree', '-r', '-z', sha]);
  return [...listed.matchAll(/(?:^|\0)100\d+ blob (\w+)\t([^\0]+)/g)].map(([, blob = '', path = '']) => ({
    path: path.normalize('NFC'),
    version: blob.slice(0, VERSION_LENGTH),
    status: 'committed',
  }));
}

export async function lastCommitted(
  root: string,
  head: string,
  paths: readonly string[],
  since: string,
): Promise<Map<string, string>> {
  const times = new Map<string, string>();
  if (paths.length === 0) return times;
  const age = `--max-age=${Math.max(0, Math.floor(Date.parse(since) / 1000) - 1)}`;
  // No path starts with a slash, so that marks a commit.
  const args = ['log', age, '-z', '-c', '--name-only', '--no-renames', '--format=/%ct', head, '--', ...named(paths)];
  let time = '';
  for (const field of ((await tryGit(root, args)) ?? '').normalize('NFC').split('\0')) {
    const text = field.replace(/^\n/, '');
    if (text.startsWith('/')) time = isoTime(text.slice(1));
    else if (text && time > (times.get(text) ?? '')) times.set(text, time);
  }
  return times;
}

function named(paths: readonly string[]): string[] {
  if (paths.join(' ').length > MAX_NAMED_LENGTH / 2) return [];
  return paths.flatMap((path) => [...new Set([path, path.normalize('NFD')])]);
}
