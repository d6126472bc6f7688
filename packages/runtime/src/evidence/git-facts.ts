import { tryGit } from '@throughline/repository/git';

const COMMIT_ID = /^[0-9a-f]{4,64}$/i;
const MAX_BRANCHES = 50;

export async function gitList(root: string, args: readonly string[], separator = '\0'): Promise<string[]> {
  return (await tryGit(root, args))?.split(separator).filter(Boolean) ?? [];
}

/** The full id of each commit that git knows. A name such as `HEAD` is no commit id. */
export async function knownCommits(root: string, commits: readonly string[]): Promise<Map<string, string>> {
  const ids = [...new Set(commits)].filter((commit) => COMMIT_ID.test(commit));
  if (ids.length === 0) return new Map();
  const input = ids.map((id) => `${id}^{commit}\n`).join('');
  // A partial clone would otherwise ask its remote for what it lacks.
  const answers =
    (await tryGit(root, ['cat-file', '--batch-check'], { input, env: { GIT_NO_LAZY_FETCH: '1' } }))?.split('\n') ?? [];
  return new Map(
    ids.flatMap((id, i) => {
      const [full = '', type] = answers[i]?.split(' ') ?? [];
      return type === 'commit' ? [[id, full]] : [];
    }),
  );
}

/** Committed evidence leaves the disk when another branch is checked out, and that is no deletion. */
async function onOtherBranches(
  root: string,
  options: readonly string[],
  paths: readonly string[],
  separator: string,
): Promise<string[]> {
  const listing = [
    'for-each-ref',
    '--no-merged=HEAD',
    '--sort=-committerdate',
    `--count=${MAX_BRANCHES}`,
    '--format=%(objectname)',
  ];
  const found: string[][] = [];
  for (const tip of await gitList(root, [...listing, 'refs/heads', 'refs/remotes'], '\n'))
    found.push(
      await gitList(
        root,
        ['diff', '--no-ext-diff', '--no-color', '--no-renames', ...options, `HEAD...${tip}`, '--', ...paths],
        separator,
      ),
    );
  return found.flat();
}

export async function filesWrittenOnOtherBranches(root: string, folders: readonly string[]): Promise<Set<string>> {
  return new Set(await onOtherBranches(root, ['--name-only', '--diff-filter=AM', '-z'], folders, '\0'));
}

export async function linesAddedOnOtherBranches(root: string, path: string): Promise<string[]> {
  const diff = await onOtherBranches(root, ['--unified=0'], [path], '\n');
  return diff.flatMap((line) => (line.startsWith('+') ? [line.slice(1)] : []));
}
