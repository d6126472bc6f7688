import type { Change } from '@throughline/core/records';
import type { DirtyFile, TreeState } from './snapshot.ts';

/** A file's bytes; `null` where there is no file; `'unknown'` where it was too large or too late to copy. */
export type Content = Buffer | null | 'unknown';

/** What comparing two snapshots needs from git and the disk. */
export interface TreeHistory {
  /** Paths that differ between two commits. Null stands for the empty tree. */
  changedPaths(tree: TreeState, from: string | null, to: string | null): Promise<string[]>;
  /** Of the paths after the first `wanted`, it only says whether they exist. */
  contents(tree: TreeState, commit: string | null, paths: readonly string[], wanted: number): Promise<Content[]>;
  /** The lines that the reflog gained, or null where it can't say. */
  reflogLines(before: TreeState, after: TreeState): string[] | null;
  /** The commits that lead from HEAD back along first parents, until one that it held before. */
  commitsGained(before: TreeState, after: TreeState): Promise<GainedCommit[]>;
  copy(file: DirtyFile): Content;
}

/** Times are milliseconds since 1970, cut to the second. */
export interface GainedCommit {
  parents: string[];
  authoredAt: number;
  committedAt: number;
  subject: string;
  /** It has the parents and the author's time of the commit that HEAD was at before. */
  amends: boolean;
}

export interface FileDifference {
  /** From the top of its own tree. */
  path: string;
  change: Change;
  previousPath: string | null;
  before: Content;
  after: Content;
  /** When the file was last touched, where that is known. */
  changedAt: number | null;
  wasDirty: boolean;
}

export interface TreeDifference {
  files: FileDifference[];
  /** HEAD moved to other people's commits. What those brought is not in `files`. */
  tookCommits: boolean;
}

/** The files past this many are recorded without their lines. */
const MAX_COMPARED_FILES = 2_000;

/** What happened to a tree's files between two moments, whether or not it was committed in between. */
export async function compareTrees(
  before: TreeState,
  after: TreeState,
  since: number,
  history: TreeHistory,
): Promise<TreeDifference> {
  const base = await baseCommit(before, after, since, history);
  const [was, is] = [new Map(before.dirty), new Map(after.dirty)];
  const brought = new Set(base === before.head ? [] : await history.changedPaths(after, before.head, base));
  const committed = base === after.head ? [] : await history.changedPaths(after, base, after.head);
  const untouched = (path: string): boolean =>
    was.has(path) && is.has(path) && was.get(path)?.stamp === is.get(path)?.stamp;
  const paths = [...new Set([...was.keys(), ...is.keys(), ...committed])].filter(
    (path) => !untouched(path) && !(was.has(path) && brought.has(path)),
  );

  async function contents(dirty: typeof was, commit: string | null): Promise<Content[]> {
    const isClean = (path: string): boolean => !dirty.has(path);
    const wanted = paths.slice(0, MAX_COMPARED_FILES).filter(isClean).length;
    const held = (await history.contents(after, commit, paths.filter(isClean), wanted)).values();
    return paths.map((path, i) => {
      const file = dirty.get(path);
      if (file === undefined) return held.next().value ?? null;
      return file && (i < MAX_COMPARED_FILES ? history.copy(file) : 'unknown');
    });
  }
  const [olds, news] = [await contents(was, base), await contents(is, after.head)];
  const files = paths.flatMap((path, i): FileDifference[] => {
    const [old, now] = [olds[i] ?? null, news[i] ?? null];
    if (old instanceof Buffer && now instanceof Buffer ? sameText(old, now) : old === null && now === null) return [];
    // A dirty file that was committed, and that can't be compared, was most likely committed as it stood.
    if (was.has(path) && !is.has(path) && old && now && (old === 'unknown' || now === 'unknown')) return [];
    const change = old === null ? 'created' : now === null ? 'deleted' : 'modified';
    const changedAt = is.get(path)?.changedAt ?? null;
    return [{ path, change, previousPath: null, before: old, after: now, changedAt, wasDirty: was.has(path) }];
  });
  return { files, tookCommits: base !== before.head };
}

/** The last commit that HEAD reached by anything but a commit of the command's own. */
async function baseCommit(
  before: TreeState,
  after: TreeState,
  since: number,
  history: TreeHistory,
): Promise<string | null> {
  if (before.head === after.head) return before.head;
  const lines = history.reflogLines(before, after);
  if (!lines?.length) return baseByTime(before, after, since, await history.commitsGained(before, after));
  const foreign = lines.findLast((line) => !/^[^\t]*\tcommit( \((initial|amend)\))?:/.test(line));
  return foreign?.split(' ')[1] ?? before.head;
}

/** Without a reflog file, a commit is the command's own if it was written while that ran: not replayed, nor a merge. */
function baseByTime(
  before: TreeState,
  after: TreeState,
  since: number,
  gained: readonly GainedCommit[],
): string | null {
  const second = since - (since % 1_000);
  let base = after.head;
  for (const { parents, authoredAt, committedAt, subject, amends } of gained) {
    if (committedAt < second) break;
    if (amends) return before.head;
    if (authoredAt < second || parents.length > 1 || /^(Revert|Reapply) "/.test(subject)) break;
    base = parents[0] ?? before.head;
  }
  return base;
}

/** Git may hold a file with other line ends than the worktree does. */
function sameText(a: Buffer, b: Buffer): boolean {
  const unified = (bytes: Buffer): string => bytes.toString('latin1').replaceAll('\r\n', '\n');
  return a.equals(b) || unified(a) === unified(b);
}
