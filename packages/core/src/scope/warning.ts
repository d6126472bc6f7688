import { type Context, findRows } from '../ports/index.ts';
import { judgeTask } from './goal-scope.ts';
import { taskWork } from './work.ts';

const MOST_NAMED = 10;

/** Advice for an agent that has just changed `paths`, recorded yet or not. Null where they are in scope, or there is none. */
export async function strayWarning(ctx: Context, taskId: string, paths: readonly string[]): Promise<string | null> {
  const where = { task_id: taskId };
  const [latest] = await findRows(ctx.store, {
    from: 'trace',
    where,
    order: ['timestamp'],
    descending: true,
    limit: 1,
  });
  const change = { ...where, turn_id: latest?.turn_id ?? null, agent_id: null, trace_id: null, changed_at: ctx.now() };
  const pending = paths.map((path) => ({ ...change, path, ambiguous_with: [] }));
  const scope = await judgeTask(ctx, await taskWork(ctx, taskId), { pending });
  const strays = paths.filter((path) => scope?.strays.some((stray) => stray.path === path && !stray.late));
  if (!scope || strays.length === 0) return null;
  return (
    `Throughline: ${listed(strays)} ${strays.length === 1 ? 'is' : 'are'} outside the scope declared for task ` +
    `${JSON.stringify(taskId)} (${listed(scope.files_intended)}). Nothing is blocked. ` +
    'If the change is needed, say why: the reviewer will see it flagged.'
  );
}

function listed(paths: readonly string[]): string {
  const named = paths.slice(0, MOST_NAMED).map((path) => JSON.stringify(path));
  return named.join(', ') + (paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '');
}
