import { ThroughlineError } from '../errors/index.ts';
import { bareLine, requireCommit, requireWorkspace } from '../lines/index.ts';
import type { Branch, Commit, CommitDiff, Context, FileDiff } from '../ports/index.ts';
import { compareText } from '../text/index.ts';
import { outdatedFigures } from './figures.ts';

export interface BranchQuestion {
  /** By default, the default branch. */
  base?: string | null | undefined;
  /** Without it, the files on the disk count, committed or not. Name `HEAD` for the commits alone. */
  head?: string | null | undefined;
}

export interface BranchDiff extends Branch {
  base: string;
  /** The diff holds changes that no commit does. */
  uncommitted: boolean;
  /** When its last change was made, at the latest. */
  until: string;
  /** By commit, how many lines with words it added, whether or not they are still there. */
  brought: Map<string, number>;
  /** Whether some words name a figure that the branch later changed. */
  isOutdated(text: string): boolean;
}

/** One line of a diff, on either side. */
export interface DiffLine {
  kind: 'added' | 'removed' | 'context';
  text: string;
  /** For an added line, the old line that follows it. */
  oldLine: number;
  /** For a removed line, the new line that follows it. */
  newLine: number;
  /** The last commit to make this change. Null for context, and for a change that isn't committed. */
  commit: Commit | null;
}

export interface DiffFile {
  diff: FileDiff;
  hunks: DiffLine[][];
  /** Those that touched it, oldest first. */
  commits: Commit[];
}

/** What the head has that the base lacks. It takes the same few runs of git, however many files there are. */
export async function readBranch(
  ctx: Context,
  asked: BranchQuestion,
): Promise<{ branch: BranchDiff; files: DiffFile[] }> {
  const workspace = requireWorkspace(ctx);
  const base = asked.base ?? (await workspace.defaultBranch());
  if (base === null)
    throw new ThroughlineError(
      'BAD_INPUT',
      "Can't tell which branch this one will be merged into. Name it with --base.",
    );
  const named = asked.head && asked.head !== 'HEAD' ? await requireCommit(ctx, asked.head) : null;
  const found = await (named ? workspace.at(named.sha) : workspace).branch(base);
  const [history, dirty, untracked] = await Promise.all([
    workspace.commitDiffs(found.commits.map(({ sha }) => sha)),
    asked.head ? [] : workspace.uncommittedDiff(found.head.sha),
    asked.head ? [] : workspace.untrackedDiff(),
  ]);
  const tracked = dirty.length > 0 ? await workspace.uncommittedDiff(found.fork?.sha ?? base) : found.files;
  // A file that was only taken out of the index is listed twice.
  const diffs = [...new Map([...untracked, ...tracked].map((diff) => [diff.path, diff])).values()];
  diffs.sort((a, b) => compareText(a.path, b.path));
  const loose = new Map([...dirty, ...untracked].map((diff) => [diff.path, diff]));
  const uncommitted = loose.size > 0;
  // Git drops the fraction of a second.
  const until = uncommitted ? ctx.now() : new Date(Date.parse(found.head.committedAt) + 1_000).toISOString();
  const isBranchName = asked.head && named && !named.sha.startsWith(asked.head) && !/[~^@]/.test(asked.head);
  const name = isBranchName ? (asked.head as string) : found.name;
  const touches = touchesByPath(history);
  return {
    branch: {
      ...found,
      name,
      files: diffs,
      base,
      uncommitted,
      until,
      brought: new Map(history.map(sizeOf)),
      isOutdated: outdatedFigures(history, diffs),
    },
    files: diffs.map((diff) => withCommits(diff, touches.get(diff.path) ?? [], loose.get(diff.path), found.head)),
  };
}

function sizeOf({ commit, files }: CommitDiff): [sha: string, lines: number] {
  return [
    commit.sha,
    files.flatMap(({ hunks }) => hunks.flat().filter(({ added, text }) => added && /\w/.test(text))).length,
  ];
}

type Touch = { commit: Commit; diff: FileDiff };

function touchesByPath(history: readonly CommitDiff[]): Map<string, Touch[]> {
  const touches = new Map<string, Touch[]>();
  for (const { commit, files } of history) {
    for (const diff of files)
      touches.set(diff.path, [...(touches.get(diff.previousPath ?? diff.path) ?? []), { commit, diff }]);
  }
  return touches;
}

function withCommits(diff: FileDiff, touches: readonly Touch[], loose: FileDiff | undefined, head: Commit): DiffFile {
  const made = { added: new Map<string, Commit>(), removed: new Map<string, Commit>() };
  for (const { commit, diff: own } of touches) {
    const gone = new Set(own.removed.map(bareLine));
    for (const text of gone) made.removed.set(text, commit);
    for (const { text, added } of own.hunks.flat()) {
      const bare = bareLine(text);
      // A commit that only reformats a line didn't bring it.
      if (added && !(gone.has(bare) && made.added.has(bare))) made.added.set(bare, commit);
    }
  }
  const looseLines = new Set(loose?.hunks.flat().flatMap(({ added, line }) => (added ? line : [])));
  const commitOf = ({ kind, text, newLine }: DiffLine): Commit | null => {
    if (kind === 'context' || (kind === 'added' && looseLines.has(newLine))) return null;
    // What no commit's own diff shows came with a merge.
    return made[kind].get(bareLine(text)) ?? (loose && kind === 'removed' ? null : head);
  };
  const hunks = bothSides(diff);
  for (const line of hunks.flat()) line.commit = commitOf(line);
  return { diff, hunks, commits: touches.map(({ commit }) => commit) };
}

function bothSides({ hunks, removed, removedAt }: FileDiff): DiffLine[][] {
  let next = 0;
  let shift = 0;
  return hunks.map((hunk, index) => {
    const lines: DiffLine[] = [];
    const takeRemoved = (upTo: number): void => {
      for (let at = removedAt[next]; at?.hunk === index && at.before <= upTo; at = removedAt[++next]) {
        lines.push({ kind: 'removed', text: shown(removed[next]), oldLine: at.line, newLine: at.before, commit: null });
        shift++;
      }
    };
    for (const { text, added, line } of hunk) {
      takeRemoved(line);
      const kind = added ? 'added' : 'context';
      lines.push({ kind, text: shown(text), oldLine: line + shift, newLine: line, commit: null });
      if (added) shift--;
    }
    takeRemoved(Number.POSITIVE_INFINITY);
    return lines;
  });
}

function shown(text = ''): string {
  return text.endsWith('\r') ? text.slice(0, -1) : text;
}
