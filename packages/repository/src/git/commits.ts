import { ThroughlineError } from '@throughline/core/errors';
import type { Branch, Commit, CommitDiff, Workspace } from '@throughline/core/ports';
import { DIFF_OPTIONS, parseDiff } from './diff.ts';
import { git, tryGit } from './run.ts';

/** No line of a patch starts with NUL, so that marks where a commit begins. */
const LOG = ['log', '--no-show-signature', '--no-follow', '--encoding=UTF-8', '--format=%x00%H %at %ct %an%x00%s'];

export function isoTime(seconds: string): string {
  return new Date(Number(seconds) * 1000).toISOString();
}

function parseLog(output: string): CommitDiff[] {
  return `\n${output}`
    .split('\n\0')
    .slice(1)
    .map((entry) => {
      const [, sha = '', authored = '', committed = '', author = '', subject = ''] =
        /^(\w+) (\d*) (\d*) ([^\0]*)\0([^\n]*)/.exec(entry) ?? [];
      const commit = { sha, subject, author, authoredAt: isoTime(authored), committedAt: isoTime(committed) };
      return { commit, files: parseDiff(entry) };
    });
}

async function listCommits(root: string, args: readonly string[]): Promise<Commit[]> {
  return parseLog((await tryGit(root, [...LOG, ...args])) ?? '').map(({ commit }) => commit);
}

export async function findCommit(root: string, ref: string): Promise<Commit | null> {
  if (ref.startsWith('-') || ref.includes('..') || /[\0\n]/.test(ref)) return null;
  return (await listCommits(root, ['-1', '--end-of-options', `${ref}^{commit}`, '--']))[0] ?? null;
}

function unknownRef(ref: string): never {
  throw new ThroughlineError(
    'NOT_FOUND',
    `This clone has no commit or branch ${JSON.stringify(ref)}. Check the name, or fetch it first.`,
  );
}

export async function dirtyPaths(root: string): Promise<string[]> {
  const listed = (await tryGit(root, ['diff-index', '--name-only', '-z', 'HEAD', '--'])) ?? '';
  return listed.normalize('NFC').split('\0').filter(Boolean);
}

export function commitsSince(root: string, path: string, time: string): Promise<Commit[]> {
  const since = Math.max(0, Math.floor(Date.parse(time) / 1000));
  return listCommits(root, ['--reverse', '--no-merges', `--max-age=${since}`, 'HEAD', '--', ...spellings(path)]);
}

export async function committedBefore(
  root: string,
  path: string,
  time: string,
): ReturnType<Workspace['committedBefore']> {
  // A commit of the same second may have come after.
  const until = Math.max(0, Math.floor(Date.parse(time) / 1000) - 1);
  const [commit] = await listCommits(root, ['-1', `--min-age=${until}`, 'HEAD', '--', path]);
  const text = commit && (await tryGit(root, ['cat-file', 'blob', `${commit.sha}:${path}`]));
  return commit && text ? { commit, text } : null;
}

export async function commitDiffs(root: string, shas: readonly string[], path?: string): Promise<CommitDiff[]> {
  if (shas.length === 0) return [];
  const args = [...LOG, ...DIFF_OPTIONS, '--root', '--no-walk=unsorted', '--diff-merges=first-parent', '--stdin'];
  const output = await git(root, [...args, '--', ...(path ? spellings(path) : [])], { input: shas.join('\n') });
  return parseLog(output);
}

export async function branch(root: string, base: string): Promise<Branch> {
  const head = (await findCommit(root, 'HEAD')) ?? unknownRef('HEAD');
  // A CI checkout has the base only as a remote branch.
  const tip = (await findCommit(root, base)) ?? (await findCommit(root, `origin/${base}`)) ?? unknownRef(base);
  const forkSha = (await tryGit(root, ['merge-base', tip.sha, head.sha]))?.trim();
  const fork = forkSha ? await findCommit(root, forkSha) : null;
  const [name, commits, patch] = await Promise.all([
    branchName(root),
    listCommits(root, ['--reverse', '--no-merges', `${tip.sha}..${head.sha}`, '--']),
    git(root, ['diff', ...DIFF_OPTIONS, (fork ?? tip).sha, head.sha, '--']),
  ]);
  return { name, head, fork, commits, files: parseDiff(patch) };
}

export async function branchName(root: string): Promise<string | null> {
  return (await tryGit(root, ['symbolic-ref', '--quiet', '--short', 'HEAD']))?.trim() || null;
}

function spellings(path: string): string[] {
  return [...new Set([path, path.normalize('NFD')])];
}
