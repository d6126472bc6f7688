import { hasAddedLines, type Revision } from '../lines/index.ts';
import type { Commit } from '../ports/index.ts';
import type { GoalRow } from '../records/index.ts';
import type { BranchDiff } from './diff.ts';

/** For a change with no lines to match: whether its goal, its task or its commit places it on this branch. */
export function placement(
  { name, fork, commits }: BranchDiff,
  written: readonly Revision[],
  goalOf: (revision: Revision) => GoalRow | undefined,
): (revision: Revision) => boolean {
  const works = new Set(written.map((revision) => goalOf(revision)?.id ?? revision.task_id));
  const subjects = new Set(commits.map(({ subject }) => subject));
  return (revision) => {
    const goal = goalOf(revision);
    return (
      works.has(goal?.id ?? revision.task_id ?? '') ||
      (name !== null && revision.task_id === name) ||
      [fork, ...commits].some((commit) => commit && names(revision, commit)) ||
      Boolean(
        goal?.commits.some(
          ({ subject, turn_id }) =>
            subjects.has(subject ?? '') &&
            goal.turn_ids.indexOf(turn_id) >= goal.turn_ids.indexOf(revision.turn_id ?? ''),
        ),
      )
    );
  };
}

function names({ git_sha }: Revision, { sha }: Commit): boolean {
  return git_sha !== null && git_sha.length >= 7 && sha.startsWith(git_sha);
}

/** A caller may log a change after the commit that holds it, and name that commit. */
export function isLoggedFor({ commits }: BranchDiff, revision: Revision): boolean {
  return revision.tool_call_id === null && commits.some((commit) => names(revision, commit));
}

/** The edit that took lines out: of those between the file's commit before and this one, if all are of one goal. */
export function removerAmong(
  edits: readonly Revision[],
  shown: ReadonlySet<Revision>,
  commit: Commit | null,
  commits: readonly Commit[],
  goalOf: (revision: Revision) => GoalRow | undefined,
): Revision | undefined {
  const before = commit ? commits[commits.indexOf(commit) - 1] : commits.at(-1);
  const isBefore = (edit: Revision, time: string): boolean => Date.parse(edit.created_at) < Date.parse(time) + 1_000;
  const upTo = edits.filter((edit) => !commit || names(edit, commit) || isBefore(edit, commit.committedAt));
  const between = upTo.filter((edit) => !before || !isBefore(edit, before.authoredAt));
  const made = between.filter((edit) => !commit || isBefore(edit, commit.authoredAt));
  const suspects = made.length > 0 ? made : between;
  const removals = suspects.filter((edit) => !hasAddedLines(edit));
  const likeliest = removals.length > 0 ? removals : suspects.filter((edit) => shown.has(edit));
  return new Set(likeliest.map((edit) => goalOf(edit)?.id ?? edit.task_id)).size === 1 ? likeliest.at(-1) : undefined;
}
