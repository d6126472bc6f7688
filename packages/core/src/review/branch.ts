import { goalsOfTurns } from '../goals/index.ts';
import { bareLine, hasAddedLines, oldestFirst, type Revision } from '../lines/index.ts';
import { type Context, getMap } from '../ports/index.ts';
import type { GoalRow, TraceRecord, TurnRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type CreditedFile, creditFiles, startOf } from './credit.ts';
import { type BranchDiff, type BranchQuestion, type DiffLine, readBranch } from './diff.ts';
import { ownersOf } from './owners.ts';
import { isLoggedFor, placement, removerAmong } from './placement.ts';

/** One goal's part of a branch. Changes that were logged outside any turn have no goal, and go by their task. */
export interface Part {
  id: string;
  goal: GoalRow | null;
  /** Its edits that the diff shows, oldest first. */
  revisions: Revision[];
  /** The goal's turns, without those of its work before and after this branch. */
  turnIds: string[];
  taskIds: string[];
  paths: string[];
}

export interface BranchFile extends CreditedFile {
  /** The edits that the diff shows, oldest first. */
  revisions: Revision[];
  /** Each changed line's part, or null where no record explains it. */
  owners: Map<DiffLine, Part | null>;
}

export interface BranchWork {
  branch: BranchDiff;
  files: BranchFile[];
  /** In the order of their first edits. */
  parts: Part[];
  /** Whether a step of those turns was work for another branch, since one turn may go through several. */
  isElsewhere(step: Pick<TraceRecord, 'turn_id' | 'task_id'>): boolean;
}

/** What belongs to a branch: the goals whose edits survive in its diff, and nothing else. */
export async function branchWork(ctx: Context, asked: BranchQuestion): Promise<BranchWork> {
  const { branch, files: diffs } = await readBranch(ctx, asked);
  const credited = await creditFiles(ctx, branch, diffs);
  const written = oldestFirst(new Set(credited.flatMap(({ writers }) => [...writers.values()])));
  const since = [startOf(branch), written[0]?.created_at ?? branch.until].sort()[0] as string;
  const isInTime = ({ created_at }: Revision): boolean => created_at >= since && created_at <= branch.until;
  const candidates = credited.flatMap(({ history }) => history.filter(isInTime));
  const goals = await goalsOfTurns(
    ctx,
    [...written, ...candidates].flatMap(({ turn_id }) => turn_id ?? []),
  );
  const goalOf = ({ turn_id }: Revision): GoalRow | undefined => goals.get(turn_id ?? '');
  const isPlaced = placement(branch, written, goalOf);

  const parts = new Map<string, Part>();
  const partOf = (revision: Revision): Part => {
    const goal = goalOf(revision) ?? null;
    const id = goal?.id ?? `task:${revision.task_id ?? ''}`;
    if (!parts.has(id)) parts.set(id, { id, goal, revisions: [], turnIds: [], taskIds: [], paths: [] });
    return parts.get(id) as Part;
  };
  const gone = new Set(diffs.flatMap(({ diff }) => diff.removed.map(bareLine)));
  const files = credited.map((file): BranchFile => {
    const here = file.history.filter((each) => isLoggedFor(branch, each) || (isInTime(each) && isPlaced(each)));
    const shown = new Set(file.writers.values());
    const { change } = file.diff;
    const made = change === 'modified' ? undefined : here.findLast((each) => each.change === change);
    // A file that is new holds lines to match, unless it was recorded without them.
    if (made && (change !== 'created' || !hasAddedLines(made) || file.hunks.length === 0)) shown.add(made);
    const unmatchable = here.filter(({ fingerprints, change }) => !fingerprints && change === 'modified');
    for (const revision of unmatchable) shown.add(revision);

    const writer = (line: DiffLine): Part | undefined => {
      const revision = file.writers.get(line);
      return revision && partOf(revision);
    };
    const remover = ({ commit }: DiffLine): Part | null => {
      const revision = change === 'deleted' ? made : removerAmong(here, shown, commit, file.commits, goalOf);
      if (revision) shown.add(revision);
      return revision ? partOf(revision) : null;
    };
    const isMoved = ({ text }: DiffLine): boolean => gone.has(bareLine(text));
    const owners = new Map(file.hunks.flatMap((hunk) => [...ownersOf(hunk, writer, isMoved, remover)]));
    return { ...file, revisions: oldestFirst(shown), owners };
  });

  for (const { diff, revisions } of files) {
    for (const revision of revisions) partOf(revision).revisions.push(revision);
    for (const part of new Set(revisions.map(partOf))) part.paths.push(diff.path);
  }
  const turns = await getMap(
    ctx.store,
    'turn',
    [...parts.values()].flatMap(({ goal }) => goal?.turn_ids ?? []),
  );
  for (const part of parts.values()) {
    part.revisions = oldestFirst(new Set(part.revisions));
    part.taskIds = [...new Set(part.revisions.flatMap(({ task_id }) => task_id ?? []))];
    const own = (part.goal?.turn_ids ?? []).flatMap((id) => turns.get(id) ?? []);
    part.turnIds = turnsBetween(own, since, branch.until);
  }
  const began = ({ revisions }: Part): string => revisions[0]?.created_at ?? '';
  const tasks = new Set([branch.name, ...[...parts.values()].flatMap(({ taskIds }) => taskIds)]);
  const isElsewhere: BranchWork['isElsewhere'] = ({ turn_id, task_id }) =>
    !tasks.has(task_id) &&
    Boolean(turns.get(turn_id ?? '')?.tasks.some(({ id, edits }) => id === task_id && edits > 0));
  return { branch, files, isElsewhere, parts: [...parts.values()].sort((a, b) => compareText(began(a), began(b))) };
}

/** Talk, tests and the push may follow the last commit. What was delivered before the branch, or changed after it, is other work. */
function turnsBetween(turns: readonly TurnRow[], since: string, until: string): string[] {
  const start = turns.findLastIndex(({ updated_at, commits }) => updated_at < since && commits.length > 0) + 1;
  const end = turns.findIndex(({ started_at, paths }) => started_at > until && paths.length > 0);
  return turns.slice(start, end < 0 ? undefined : end).map(({ id }) => id);
}

/** The diff's files that have edits behind them, and the paths of those that have none. */
export function changedFiles({ files }: BranchWork): {
  files: { path: string; revisions: Revision[] }[];
  unexplained: string[];
} {
  const all = files.map(({ diff, revisions }) => ({ path: diff.path, revisions }));
  return {
    files: all.filter(({ revisions }) => revisions.length > 0),
    unexplained: all.flatMap(({ path, revisions }) => (revisions.length > 0 ? [] : path)),
  };
}
