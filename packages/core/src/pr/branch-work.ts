import type { Lineage } from '../lineage/index.ts';
import type { Context, ShareLevel } from '../ports/index.ts';
import { branchWork, changedFiles, reviewOf } from '../review/index.ts';
import { branchScope } from '../scope/index.ts';
import { branchStories } from './stories.ts';
import { agentsOf, type Work } from './work.ts';

/** The review of the checked-out branch's commits, as a description tells it. */
export async function reviewedWork(
  ctx: Context,
  base: string,
  alsoTaskId: string | null,
  level: ShareLevel,
): Promise<Work> {
  const work = await branchWork(ctx, { base, head: 'HEAD' });
  const changed = changedFiles(work);
  const [review, judged] = await Promise.all([reviewOf(ctx, work, level), branchScope(ctx, changed)]);
  const { groups, head, fork, branch, testRuns, notes, origins } = review;
  const stories = branchStories(groups, work.branch.isOutdated);
  const shares = groups
    .flatMap(({ title, kind, files }) => (kind === 'unexplained' ? [] : files.map((file) => ({ title, kind, file }))))
    .sort((a, b) => a.file.added - b.file.added);
  const largest = new Map(shares.map((share) => [share.file.path, share]));
  return {
    title: stories.find(({ headline }) => headline)?.headline ?? branch ?? head.subject,
    taskIds: [...new Set([alsoTaskId ?? [], work.parts.flatMap(({ taskIds }) => taskIds)].flat())],
    agentIds: groups.flatMap(({ agentIds }) => agentIds),
    sha: head.sha,
    stories,
    files: changed.files.flatMap(({ path, revisions }) => {
      const share = largest.get(path);
      if (!share) return [];
      const { change, lineage } = share.file;
      const goal = share.kind === 'goal' ? share.title : null;
      return { path, change, revisions, agentIds: agentsOf(revisions), lineage: lineage as Lineage, goal };
    }),
    unexplained: changed.unexplained,
    scopes: judged.parts.flatMap(({ goalId, taskIds, scope }) => {
      const title = groups.find(({ id }) => id === goalId)?.title ?? taskIds.join(', ');
      return scope ? { title, scope, strays: scope.strays, unrecorded: false } : [];
    }),
    runs: testRuns,
    notes,
    origins,
    shallow: fork === null,
  };
}
