import { isHousekeeping, isSupporting, partTitle, titleAt } from '../goals/index.ts';
import type { Commit, ShareLevel } from '../ports/index.ts';
import { counted } from '../text/index.ts';
import type { BranchWork, Part } from './branch.ts';

const SUPPORTING_SHARE = 0.1;

/** A commit of which less is left than this was superseded, and its message tells of code that is gone. */
const LEAST_LEFT = 0.4;

/** The commits of which a part has more lines than any other, the one that speaks best for it first. */
export function ownCommits({ branch, files }: BranchWork): Map<Part | null, Commit[]> {
  const sizes = new Map(branch.commits.map(({ sha }) => [sha, new Map<Part | null, number>()]));
  const left = new Map<string | undefined, number>();
  for (const { owners } of files) {
    for (const [{ commit, text, kind }, part] of owners) {
      const shares = /\w/.test(text) ? sizes.get(commit?.sha ?? '') : undefined;
      if (shares && kind === 'added') left.set(commit?.sha, (left.get(commit?.sha) ?? 0) + 1);
      shares?.set(part, (shares.get(part) ?? 0) + 1);
    }
  }
  const owned = new Map<Part | null, { commit: Commit; size: number }[]>();
  for (const commit of branch.commits) {
    const [top] = [...(sizes.get(commit.sha) ?? [])].sort((a, b) => b[1] - a[1]);
    if (!top || (left.get(commit.sha) ?? 0) < (branch.brought.get(commit.sha) ?? 0) * LEAST_LEFT) continue;
    const earlier = owned.get(top[0]) ?? [];
    // The first commit does what was asked, and later ones mostly mend it.
    const place = 1 + earlier.filter((each) => !isSupporting(each.commit.subject)).length;
    const share = isHousekeeping(commit.subject) ? 0 : isSupporting(commit.subject) ? SUPPORTING_SHARE : 1;
    const size = (top[1] * share) / place;
    owned.set(top[0], [...earlier, { commit, size }]);
  }
  return new Map(
    [...owned].map(([part, own]) => [part, own.sort((a, b) => b.size - a.size).map(({ commit }) => commit)]),
  );
}

/** A goal may reach beyond the branch, even into another repository. Its title then gives way to its commit here. */
export function titleOf({ goal, taskIds, paths }: Part, own: readonly Commit[], level: ShareLevel): string {
  const fallback = `Changes to ${counted(paths.length, 'file')}`;
  if (!goal) return taskIds[0] ?? fallback;
  const title = titleAt(goal, level);
  const source = goal.titles.find(({ text }) => text === title)?.source;
  const isAllHere = goal.paths.filter((path) => paths.includes(path)).length * 3 >= goal.paths.length * 2;
  const isFit =
    source === 'commit'
      ? own.some(({ subject }) => subject === title)
      : isAllHere && (source === 'plan' || source === 'pull_request' || source === 'declared');
  const subject = own.find((commit) => !isHousekeeping(commit.subject))?.subject;
  return (isFit ? title : (subject ?? partTitle(goal, taskIds, level) ?? title)) ?? fallback;
}
