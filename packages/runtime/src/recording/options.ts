import { type RecorderOptions, rootedAt } from '@throughline/agents/steps';
import { findAll } from '@throughline/core/ports';
import { tryGit } from '@throughline/repository/git';
import type { Project } from '../project/index.ts';
import { checkoutRoots } from './checkouts.ts';

/** How steps made in this checkout and its worktrees are recorded. */
export async function recorderOptions(project: Project): Promise<RecorderOptions> {
  const { context, settings, root, git } = project;
  const ask = async (...args: string[]): Promise<string | null> => (git && (await tryGit(root, args))?.trim()) || null;
  const [gitUser, defaultBranch, declared] = await Promise.all([
    ask('config', 'user.name'),
    ask('for-each-ref', '--format=%(refname) %(symref)', 'refs/remotes/*/HEAD', 'refs/heads').then(defaultBranchOf),
    findAll(context.store, { from: 'task_event', where: { event: { in: ['start', 'end'] } } }),
  ]);
  return {
    repository: context.repository,
    rules: context.rules,
    mode: 'fuller',
    locate: rootedAt(checkoutRoots(project)),
    taskId: settings.taskId,
    epicId: settings.epicId,
    defaultBranch,
    gitUser,
    declared: declared.filter(({ event, checkout }) => event === 'end' || !checkout || checkout === context.checkout),
  };
}

/** The remote's, or without a remote the one with a trunk's name. `main` and `master` always count as default. */
function defaultBranchOf(refs: string | null): string | null {
  const found =
    /^refs\/remotes\/\S+ refs\/remotes\/[^/]+\/(\S+)/m.exec(refs ?? '') ??
    /^refs\/heads\/(trunk|develop|default) ?$/m.exec(refs ?? '');
  return found?.[1] ?? null;
}
