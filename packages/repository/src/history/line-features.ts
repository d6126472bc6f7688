import { featureOf } from '@throughline/core/citations';
import { tryGit } from '../git/index.ts';
import { readLog } from './log.ts';

/** The commit that wrote each of some lines. A line that isn't committed is left out. */
export async function lineCommits(root: string, path: string, lines: readonly number[]): Promise<Map<number, string>> {
  const ranges = [...new Set(lines)].map((line) => `-L${line},${line}`);
  const output = await tryGit(root, ['blame', '--incremental', '-w', ...ranges, '--', path], {
    env: { GIT_NO_LAZY_FETCH: '1' },
  });
  const commits = new Map<number, string>();
  for (const [, sha = '', first, count] of output?.matchAll(/^([\da-f]{40,64}) \d+ (\d+) (\d+)$/gm) ?? [])
    if (/[^0]/.test(sha)) for (let i = 0; i < Number(count); i++) commits.set(Number(first) + i, sha);
  return commits;
}

/** The feature that each commit worked on, for those that changed the documents of just one. */
export async function commitFeatures(root: string, shas: readonly string[]): Promise<Map<string, string>> {
  const commits = shas.length > 0 ? await readLog(root, ['--no-walk', '--no-renames'], shas) : [];
  const features = new Map<string, string>();
  for (const { sha, changes } of commits ?? []) {
    const [only, ...others] = new Set(changes.flatMap(({ path }) => featureOf(path)?.name ?? []));
    if (only !== undefined && others.length === 0) features.set(sha, only);
  }
  return features;
}
