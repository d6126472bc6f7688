import { ThroughlineError } from '@throughline/core/errors';
import type { Branch, Commit, CommitDiff, CommitMessage, FileDiff, Workspace } from '@throughline/core/ports';
import { DIFF_OPTIONS, parseDiff } from './diff.ts';
import { git, tryGit } from './run.ts';

/** No line of a patch starts with NUL, so that marks where a commit begins. */
const LOG = ['log', '--no-show-signature', '--no-follow', '--encoding=UTF-8', '--format=%x00%H %at %ct %an%x00%s'];

export function isoTime(seconds: string): string {
  return new Date(Number(seconds) * 1000).toISOString();
}

function entriesOf(output: string): string[] {
  return `\n${output}`.split('\n\0').slice(1);
}

function commitOf(entry: string): Commit {
  const [, sha = '', authored = '', committed = '', author = '', subject = ''] =
    /^(\w+) (\d*) (\d*) ([^\0]*)\0([^\n]*)/.exec(entry) ?? [];
  return { sha, subject, author, authoredAt: isoTime(authored), committedAt: isoTime(committed) };
}

function parseLog(output: string): CommitDiff[] {
  return entriesOf(output).map((entry) => ({ commit: commitOf(entry), files: parseDiff(entry) }));
}

export async function listCommits(root: string, args: readonly string[]): Promise<Commit[]> {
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

export function commitsSince(root: string, head: string, path: string, time: string): Promise<Commit[]> {
  const since = Math.max(0, Math.floor(Date.parse(time) / 1000));
  return listCommits(root, ['--reverse', '--no-merges', `--max-age=${since}`, head, '--', ...spellings(path)]);
}

export async function committedBefore(
  root: string,
  head: string,
  path: string,
  time: string,
): ReturnType<Workspace['committedBefore']> {
  // A commit of the same second may have come after.
  const until = Math.max(0, Math.floor(Date.parse(time) / 1000) - 1);
  const [commit] = await listCommits(root, ['-1', `--min-age=${until}`, head, '--', path]);
  const text = commit && (await tryGit(root, ['cat-file', 'blob', `${commit.sha}:${path}`]));
  return commit && text ? { commit, text } : null;
}

export async function commitMessages(root: string, shas: readonly string[]): Promise<CommitMessage[]> {
  if (shas.length === 0) return [];
  const format = `${LOG.at(-1)}%n%b%x01%(trailers)%x01%(trailers:only,unfold)`;
  const output = await git(root, [...LOG, format, '--no-walk=unsorted', '--stdin'], { input: shas.join('\n') });
  return entriesOf(output).map((entry) => {
    const [message = '', block = '', listed = ''] = entry.slice(entry.indexOf('\n') + 1).split('\x01');
    // Git takes any closing "Word: text" for a trailer, but "Reason: it was slow" is part of the explanation.
    const isProse = block.split('\n').some((line) => /^[A-Z][a-z]+: \S+(?: \S+){3}/.test(line));
    const end = block && !isProse ? message.lastIndexOf(block) : -1;
    const trailers = [...listed.matchAll(/^([^:\n]+): (.*)$/gm)].map(([, key = '', value = '']) => ({ key, value }));
    return { commit: commitOf(entry), body: (end < 0 ? message : message.slice(0, end)).trim(), trailers };
  });
}

export async function commitDiffs(root: string, shas: readonly string[], path?: string): Promise<CommitDiff[]> {
  if (shas.length === 0) return [];
  const args = [...LOG, ...DIFF_OPTIONS, '--root', '--no-walk=unsorted', '--diff-merges=first-parent', '--stdin'];
  const output = await git(root, [...args, '--', ...(path ? spellings(path) : [])], { input: shas.join('\n') });
  return parseLog(output);
}

export async function uncommittedDiff(root: string, sha: string): Promise<FileDiff[]> {
  return parseDiff(await git(root, ['diff', ...DIFF_OPTIONS, sha, '--']));
}

export async function branch(root: string, at: string, base: string): Promise<Branch> {
  const head = (await findCommit(root, at)) ?? unknownRef(at);
  // A CI checkout has the base only as a remote branch.
  const tip = (await findCommit(root, base)) ?? (await findCommit(root, `origin/${base}`)) ?? unknownRef(base);
  const forkSha = (await tryGit(root, ['merge-base', tip.sha, head.sha]))?.trim();
  const fork = forkSha ? await findCommit(root, forkSha) : null;
  const [name, commits, patch] = await Promise.all([
    at === 'HEAD' ? branchName(root) : null,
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
