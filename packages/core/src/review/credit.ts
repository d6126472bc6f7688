import {
  arrivalOf,
  bareLine,
  creditLines,
  oldestFirst,
  type Revision,
  revisionsByPath,
  STRONG_SUPPORT,
  toTarget,
  unpack,
} from '../lines/index.ts';
import type { Context } from '../ports/index.ts';
import { turnOf } from '../reasons/index.ts';
import type { BranchDiff, DiffFile, DiffLine } from './diff.ts';

/** How long before the branch's first commit its work may have begun. A rebase moves the fork past that time. */
const LEAD_MS = 24 * 3_600_000;
const SOON_MS = 2 * 3_600_000;
/** Fewer lines than this are weak evidence, in an edit of another file or from before the fork. */
const LEAST_MOVE = 4;

export interface CreditedFile extends DiffFile {
  /** Every revision of the file, under either name, oldest first. */
  history: Revision[];
  /** For each added line that has one, the edit that wrote it for this branch. */
  writers: Map<DiffLine, Revision>;
}

/** When the branch's own work began, at the earliest. */
export function startOf({ fork, commits, until }: BranchDiff): string {
  const first = Math.min(Date.parse(until), ...commits.map(({ authoredAt }) => Date.parse(authoredAt)));
  const forked = fork ? Date.parse(fork.committedAt) : Number.POSITIVE_INFINITY;
  return new Date(forked < first ? forked : first - LEAD_MS).toISOString();
}

/** Finds the edits by their content, so that a rebase or a squash doesn't lose them. */
export async function creditFiles(
  ctx: Context,
  branch: BranchDiff,
  files: readonly DiffFile[],
): Promise<CreditedFile[]> {
  const namesOf = ({ diff }: DiffFile): string[] => [...new Set([diff.path, diff.previousPath ?? diff.path])];
  const histories = await historiesOf(ctx, files.flatMap(namesOf));
  const start = startOf(branch);
  const now = ctx.now();
  const credited = files.map((file): CreditedFile => {
    const history = oldestFirst(new Set(namesOf(file).flatMap((path) => histories.get(path) ?? [])));
    const open = (line: DiffLine): boolean => line.kind === 'added';
    const writers = history.length > 0 ? writersOf(file, history, open, now, 0) : new Map();
    return { ...file, history, writers };
  });
  dropInherited(credited, [start, branch.fork?.committedAt ?? ''].sort()[1] as string);

  // Code that was written in one of the branch's files may have ended up in another.
  const recent = oldestFirst(
    new Set(credited.flatMap(({ history }) => history.filter((each) => each.created_at >= start))),
  );
  const gone = new Set(files.flatMap(({ diff }) => diff.removed.map(bareLine)));
  for (const file of recent.length > 0 ? credited : []) {
    const open = (line: DiffLine): boolean =>
      line.kind === 'added' && !file.writers.has(line) && !gone.has(bareLine(line.text));
    if (file.hunks.flat().filter((line) => open(line) && /\w/.test(line.text)).length < LEAST_MOVE) continue;
    const shown = new Set(credited.flatMap(({ writers }) => [...new Set(writers.values())]));
    // An edit that still stands in its own file was copied, and who copied it is not recorded.
    const suspects = recent.filter((each) => !shown.has(each) && !file.history.includes(each));
    for (const [line, revision] of writersOf(file, suspects, open, now, 3 * STRONG_SUPPORT))
      file.writers.set(line, revision);
  }
  return credited;
}

/** Each path's revisions, with those of the names that recorded renames lead back to. */
async function historiesOf(ctx: Context, paths: readonly string[]): Promise<Map<string, Revision[]>> {
  const own = new Map<string, Revision[]>();
  for (let next = paths; next.length > 0; ) {
    const found = await revisionsByPath(ctx, [...new Set(next)]);
    for (const [path, revisions] of found) own.set(path, revisions);
    next = [...found.values()].flat().flatMap(({ previous_path: path }) => (path && !own.has(path) ? path : []));
  }
  return new Map(
    paths.map((path) => {
      const names = new Set([path]);
      for (const name of names) for (const each of own.get(name) ?? []) names.add(each.previous_path ?? name);
      return [path, [...names].flatMap((name) => own.get(name) ?? [])];
    }),
  );
}

function writersOf(
  { hunks }: DiffFile,
  revisions: readonly Revision[],
  isOpen: (line: DiffLine) => boolean,
  now: string,
  leastSupport: number,
): Map<DiffLine, Revision> {
  const lines = hunks.flat().filter(({ kind }) => kind !== 'removed');
  const target = toTarget(lines.map(({ text }) => text));
  const placed = target.indices.map((index) => lines[index] as DiffLine);
  const arrivals = placed.map((line) => (isOpen(line) ? arrivalOf(line.commit, now) : null));
  return new Map(
    creditLines(target, arrivals, revisions).flatMap((claim, place) =>
      claim && claim.support >= leastSupport ? [[placed[place] as DiffLine, claim.revision] as const] : [],
    ),
  );
}

/**
 * An edit from before the fork may be in the base already, and match lines that the branch only moves, realigns or
 * copies. Its turn counts if the diff brings most of what some edit of it wrote, as after a rebase or a cherry-pick.
 * A line or two may be alike by chance, unless they are most of the diff, or were committed soon after the edit.
 */
function dropInherited(files: readonly CreditedFile[], forked: string): void {
  const gone = new Set(files.flatMap(({ diff }) => diff.removed.map(bareLine)));
  const isNew = ({ kind, text }: DiffLine): boolean => kind === 'added' && /\w/.test(text) && !gone.has(bareLine(text));
  const early = files.flatMap(({ writers }) =>
    [...writers].flatMap(([line, revision]) => (revision.created_at < forked ? { writers, line, revision } : [])),
  );
  const brought = new Map<Revision, number>();
  for (const { line, revision } of early) if (isNew(line)) brought.set(revision, (brought.get(revision) ?? 0) + 1);
  const turns = new Map<string, number>();
  for (const [revision, lines] of brought) {
    if (lines * 2 > sizeOf(revision)) turns.set(turnOf(revision), (turns.get(turnOf(revision)) ?? 0) + lines);
  }
  const least = Math.min(LEAST_MOVE, files.flatMap(({ hunks }) => hunks.flat().filter(isNew)).length / 2);
  const isSoon = ({ line, revision }: (typeof early)[number]): boolean =>
    isNew(line) &&
    line.commit !== null &&
    Date.parse(line.commit.authoredAt) - Date.parse(revision.created_at) < SOON_MS;
  const soon = new Set(early.filter(isSoon).map(({ revision }) => turnOf(revision)));
  const isOwn = (revision: Revision): boolean =>
    brought.has(revision) && (turns.get(turnOf(revision)) ?? -1) >= (soon.has(turnOf(revision)) ? 0 : least);
  for (const { writers, line, revision } of early) if (!isOwn(revision)) writers.delete(line);
}

function sizeOf({ fingerprints }: Revision): number {
  return unpack(fingerprints).added.filter(Boolean).length;
}
