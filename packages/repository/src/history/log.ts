import { tryGit } from '../git/index.ts';

/** How far back a scan reads. */
export const MAX_COMMITS = 5_000;

export interface LoggedChange {
  /** Git's letter: added, modified, deleted, renamed, or changed in type. */
  status: string;
  path: string;
  /** The old name of a renamed file. */
  from: string | null;
  blob: string;
  /** It was renamed and nothing more. */
  untouched: boolean;
}

export interface LoggedCommit {
  sha: string;
  /** In milliseconds, though git keeps whole seconds. */
  authoredAt: number;
  committedAt: number;
  message: string;
  changes: LoggedChange[];
}

const LOG = ['log', '-z', '--raw', '--no-abbrev', '--root', '--no-show-signature', '--no-follow', '--no-color'];
const FORMAT = ['--encoding=UTF-8', '--format=%H %at %ct %B', '--ignore-submodules', '--stdin'];

/** Newest first. Null where git fails, as when a partial clone lacks the files to compare. */
export async function readLog(
  root: string,
  options: readonly string[],
  revisions: readonly string[],
): Promise<LoggedCommit[] | null> {
  const args = [...LOG, ...FORMAT, `--max-count=${MAX_COMMITS}`, ...options];
  const output = await tryGit(root, args, { input: `${revisions.join('\n')}\n`, env: { GIT_NO_LAZY_FETCH: '1' } });
  if (output === null) return null;
  const commits: LoggedCommit[] = [];
  const fields = output.normalize('NFC').split('\0').values();
  for (const field of fields) {
    const [, before, blob = '', status] = /^\n?:\d+ \d+ (\w+) (\w+) ([A-Z])/.exec(field) ?? [];
    const [head, sha = '', authored, committed] = /^\n?(\w{40,64}) (\d*) (\d*) /.exec(field) ?? [];
    if (status) {
      const from = status === 'R' || status === 'C' ? (fields.next().value ?? '') : null;
      const path = fields.next().value ?? '';
      commits.at(-1)?.changes.push({ status, path, from, blob, untouched: status === 'R' && before === blob });
    } else if (head) {
      const times = { authoredAt: Number(authored) * 1000, committedAt: Number(committed) * 1000 };
      commits.push({ sha, ...times, message: field.slice(head.length), changes: [] });
    }
  }
  return commits;
}

export interface History {
  /** Every commit but the merges, newest first. */
  commits: LoggedCommit[];
  /** When each file's last change reached this branch. What one merge brought in has one time. */
  changedAt: Map<string, number>;
}

export const FIRST_PARENT = ['--first-parent', '-m'];

/** What HEAD has that the commit `since` lacks; all of its history where `since` isn't an ancestor. */
export async function readHistory(root: string, head: string, since: string | null): Promise<History> {
  const onward = since !== null && (await tryGit(root, ['merge-base', '--is-ancestor', since, head])) !== null;
  const range = onward ? [head, `^${since}`] : [head];
  const all = ['--no-merges', '--topo-order'];
  const [commits, landed] = await Promise.all([
    readLog(root, [...all, '-M'], range).then((found) => found ?? readLog(root, [...all, '-M100%'], range)),
    readLog(root, [...FIRST_PARENT, '-M100%'], range),
  ]);
  const changedAt = new Map<string, number>();
  const later = new Map<string, string>();
  for (const { changes, authoredAt } of landed ?? []) {
    for (const { path, from, untouched } of changes) {
      const now = later.get(path) ?? path;
      if (from !== null) later.set(from, now);
      if (!untouched && !changedAt.has(now)) changedAt.set(now, authoredAt);
    }
  }
  return { commits: commits ?? [], changedAt };
}
