import { ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import { git, runGit, tryGit } from '../git/index.ts';

const SHARES = 'refs/throughline/shares';
const FETCHED = 'refs/throughline/fetched';
const FILE = 'records.jsonl';
const FETCH_TIMEOUT_MS = 60_000;
export const MAX_SHARE_BYTES = 200 * 2 ** 20;

/** Each clone writes only below its own name, so two people sharing one branch never conflict. */
export function shareRef(cloneId: string, branch: string): string {
  return `${SHARES}/${cloneId}/${branch.replace(/[^A-Za-z0-9]+/g, '-').slice(0, 60)}-${sha256(branch).slice(0, 8)}`;
}

/** The named remote, else origin, else the first. Null in a repository that has none. */
export async function chooseRemote(root: string, named: string | undefined): Promise<string | null> {
  const remotes = (await tryGit(root, ['remote']))?.split('\n').filter(Boolean) ?? [];
  if (named === undefined) return remotes.includes('origin') ? 'origin' : (remotes[0] ?? null);
  if (remotes.includes(named)) return named;
  throw new ThroughlineError(
    'BAD_INPUT',
    `There is no remote "${named}". This repository has: ${remotes.join(', ') || 'none'}.`,
  );
}

/** The commit has no parent, so sharing again leaves nothing of the earlier share. No index or working tree is used. */
export async function publishShare(root: string, ref: string, text: string, remote: string | null): Promise<void> {
  const blob = (await git(root, ['hash-object', '-w', '--stdin'], { input: text })).trim();
  const tree = (await git(root, ['mktree'], { input: `100644 blob ${blob}\t${FILE}\n` })).trim();
  const env = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'Throughline'],
      [`GIT_${role}_EMAIL`, 'throughline@localhost'],
    ]),
  );
  const commit = (await git(root, ['commit-tree', '-m', 'Throughline records', tree], { env })).trim();
  if (remote) await pushRef(root, remote, `+${commit}:${ref}`);
  await git(root, ['update-ref', ref, commit]);
}

export async function withdrawShare(root: string, ref: string, remote: string | null): Promise<void> {
  if (remote) await pushRef(root, remote, `:${ref}`);
  await git(root, ['update-ref', '-d', ref]);
}

function pushRef(root: string, remote: string, refspec: string): Promise<string> {
  return git(root, ['push', '--quiet', '--no-follow-tags', '--recurse-submodules=no', '--', remote, refspec]);
}

/** Returns what git said where the fetch failed, else null. */
export async function fetchShares(root: string, remote: string): Promise<string | null> {
  const quietly = [
    '--quiet',
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--no-auto-gc',
    '--refmap=',
  ];
  const refspec = `+${SHARES}/*:${FETCHED}/${remote}/*`;
  const { status, stderr } = await runGit(
    root,
    ['fetch', ...quietly, '--prune', '--no-prune-tags', '--', remote, refspec],
    { timeoutMs: FETCH_TIMEOUT_MS },
  );
  return status === 0 ? null : stderr.trim().split('\n')[0] || 'no answer in time';
}

export interface Share {
  ref: string;
  commit: string;
  cloneId: string;
}

/** Those fetched, and those that came by a mirror or a fetch by hand. Oldest first. */
export async function listShares(root: string): Promise<Share[]> {
  const lines = await git(root, [
    'for-each-ref',
    '--sort=committerdate',
    '--format=%(objectname) %(refname)',
    SHARES,
    FETCHED,
  ]);
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [commit = '', ref = ''] = line.split(' ');
      return { ref, commit, cloneId: ref.split('/').at(-2) ?? '' };
    });
}

export async function readShare(root: string, { commit }: Share): Promise<string> {
  const size = Number(await tryGit(root, ['cat-file', '-s', `${commit}:${FILE}`]));
  if (!size) throw new ThroughlineError('BAD_INPUT', `It holds no ${FILE}.`);
  if (size > MAX_SHARE_BYTES) throw new ThroughlineError('LIMIT_EXCEEDED', `It is over ${MAX_SHARE_BYTES >> 20} MiB.`);
  return git(root, ['cat-file', 'blob', `${commit}:${FILE}`]);
}
