import { ThroughlineError } from '@throughline/core/errors';
import type { Commit, LineSpan, Origin, Workspace } from '@throughline/core/ports';
import { isoTime } from './commits.ts';
import { shallowCommits } from './locate.ts';
import { unquotePath } from './quoted.ts';
import { type GitResult, runGit } from './run.ts';
import { locateFile, readSource, readText } from './source.ts';

const NEVER_COMMITTED = /no such (?:path|ref)/;
const HEADER = /^([0-9a-f]{40,64}) (\d+) (\d+) (\d+)$/;

export async function sourceWithOrigins(root: string, path: string): ReturnType<Workspace['sourceWithOrigins']> {
  const file = locateFile(root, path);
  const content = file && (await readText(root, file));
  const found = content && 'text' in content ? await origins(root, path) : [];
  // Only a tracked file has origins, which saves asking git whether it is ignored.
  return { ...(content && found.length > 0 ? content : await readSource(root, path)), origins: found };
}

export async function origins(root: string, path: string, movedLines?: readonly LineSpan[]): Promise<Origin[]> {
  const file = locateFile(root, path);
  return file ? blameAt(root, [], file.path, movedLines) : [];
}

/** `at` holds a commit, or nothing for the file on the disk. */
export async function blameAt(
  root: string,
  at: readonly string[],
  path: string,
  movedLines?: readonly LineSpan[],
): Promise<Origin[]> {
  const moves = movedLines ? ['-C', ...movedLines.map((span) => `-L${span.startLine},${span.endLine}`)] : [];
  const args = ['blame', '--incremental', '-w', '--no-textconv', '--no-ignore-revs-file', '--encoding=UTF-8'];
  const blame = (...more: string[]): Promise<GitResult> => runGit(root, [...args, ...more, ...at, '--', path]);
  const { status, stdout, stderr } = await blame(...moves);
  if (status === 0) return markShallow(root, parseBlame(stdout.toString()));
  // The search for moves only adds to what is known. It fails where another file's object is missing, and where a span
  // lies past git's end of the file, as in UTF-16 or with bare CRs.
  if (movedLines || NEVER_COMMITTED.test(stderr)) return [];
  // Looking for a rename reads other files too.
  const unfollowed = await blame('--no-follow');
  if (unfollowed.status !== 0)
    throw new ThroughlineError('BAD_INPUT', `git can't read the history of ${path}: ${stderr.trim()}`);
  const found = parseBlame(unfollowed.stdout.toString());
  // A commit that has no earlier name for the file is where the file seems to begin.
  for (const { commit, paths } of found) if (commit && paths.length === 1) commit.historyCut = 'missing_object';
  return markShallow(root, found);
}

function markShallow(root: string, found: Origin[]): Origin[] {
  const boundary = shallowCommits(root);
  for (const { commit } of found) if (commit && boundary.has(commit.sha)) commit.historyCut = 'shallow';
  return found;
}

function parseBlame(output: string): Origin[] {
  const commits = new Map<string, Commit>();
  const found: Origin[] = [];
  for (const line of output.split('\n')) {
    const [, sha, then, start, count] = HEADER.exec(line) ?? [];
    if (sha) {
      const commit = commits.get(sha) ?? { sha, subject: '', author: '', authoredAt: '', committedAt: '' };
      commits.set(sha, commit);
      const span = { startLine: Number(start), endLine: Number(start) + Number(count) - 1 };
      found.push({ ...span, firstLineThen: Number(then), commit: /^0+$/.test(sha) ? null : commit, paths: [] });
    } else {
      const origin = found.at(-1);
      const space = line.indexOf(' ');
      if (origin && space > 0) describe(origin, line.slice(0, space), line.slice(space + 1));
    }
  }
  return found.sort((a, b) => a.startLine - b.startLine);
}

function describe({ commit, paths }: Origin, field: string, value: string): void {
  if (field === 'filename') paths.push(unquotePath(value));
  if (field === 'previous') paths.push(unquotePath(value.slice(value.indexOf(' ') + 1)));
  if (!commit) return;
  if (field === 'summary') commit.subject = value;
  if (field === 'author') commit.author = value;
  if (field === 'author-time') commit.authoredAt = isoTime(value);
  if (field === 'committer-time') commit.committedAt = isoTime(value);
}
