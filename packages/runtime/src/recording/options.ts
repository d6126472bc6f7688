import { type RecorderOptions, rootedAt } from '@throughline/agents/steps';
import { findAll } from '@throughline/core/ports';
import { tryGit } from '@throughline/repository/git';
import { trunksOf } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import { checkoutRoots } from './checkouts.ts';

/** How steps made in this checkout and its worktrees are recorded. */
export async function recorderOptions(project: Project): Promise<RecorderOptions> {
  const { context, settings, root, git } = project;
  const ask = async (...args: string[]): Promise<string | null> => (git && (await tryGit(root, args))?.trim()) || null;
  const [gitUser, trunks, declared] = await Promise.all([
    ask('config', 'user.name'),
    git ? trunksOf(root) : [],
    findAll(context.store, { from: 'task_event', where: { event: { in: ['start', 'end'] } } }),
  ]);
  return {
    repository: context.repository,
    rules: context.rules,
    mode: 'fuller',
    locate: rootedAt(checkoutRoots(project)),
    taskId: settings.taskId,
    epicId: settings.epicId,
    // No step is filed under `main` or `master` in any case.
    defaultBranch: trunks.find(({ name }) => name !== 'main' && name !== 'master')?.name ?? null,
    gitUser,
    declared: declared.filter(({ event, checkout }) => event === 'end' || !checkout || checkout === context.checkout),
  };
}
