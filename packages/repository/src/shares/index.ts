import { ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import { git, runGit, tryGit } from '../git/index.ts';
import { signsCommits } from './signature.ts';

export { type Signature, signatureOf, signsCommits } from './signature.ts';

const SHARES = 'refs/throughline/shares';
const FETCHED = 'refs/throughline/fetched';
const FILE = 'records.jsonl';
const FETCH_TIMEOUT_MS = 60_000;
/** As much as the body of a request. */
const MAX_LINE_BYTES = 16 * 2 ** 20;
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
  const nobody = Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'Throughline'],
      [`GIT_${role}_EMAIL`, 'throughline@localhost'],
    ]),
  );
  const create = ['commit-tree', '-m', 'Throughline records', tree];
  // A signature names its signer anyway, and git may choose the key by the committer.
  const signed = await signsCommits(root);
  const commit = (await (signed ? git(root, [...create, '-S']) : git(root, create, { env: nobody }))).trim();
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

/** Its lines, each decoded only when it is asked for. Null stands for one that is too long. */
export async function readShare(
  root: string,
  { commit }: Share,
): Promise<Iterable<{ text: string | null; line: number }>> {
  const size = Number(await tryGit(root, ['cat-file', '-s', `${commit}:${FILE}`]));
  if (!size) throw new ThroughlineError('BAD_INPUT', `It holds no ${FILE}.`);
  if (size > MAX_SHARE_BYTES) throw new ThroughlineError('LIMIT_EXCEEDED', `It is over ${MAX_SHARE_BYTES >> 20} MiB.`);
  const { status, stdout, stderr } = await runGit(root, ['cat-file', 'blob', `${commit}:${FILE}`]);
  if (status !== 0) throw new ThroughlineError('BAD_INPUT', `Git can't read it: ${stderr.trim()}`);
  return linesOf(stdout);
}

function* linesOf(bytes: Buffer): Generator<{ text: string | null; line: number }> {
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const found = bytes.indexOf('\n', start);
    const end = found < 0 ? bytes.length : found;
    yield { text: end - start > MAX_LINE_BYTES ? null : bytes.toString('utf8', start, end), line };
    start = end + 1;
  }
}
