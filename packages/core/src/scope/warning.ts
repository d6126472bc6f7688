import type { Context } from '../ports/index.ts';
import { covers } from './entry-match.ts';
import { withFullPaths } from './judge.ts';
import { isAllowed } from './score.ts';
import { taskScope } from './task-scope.ts';

const MOST_NAMED = 10;

/** Advice for an agent that has just changed `paths`, recorded yet or not. Null where they are in scope, or there is none. */
export async function strayWarning(ctx: Context, taskId: string, paths: readonly string[]): Promise<string | null> {
  const scope = await taskScope(ctx, taskId);
  if (!scope) return null;
  const declared = (path: string): boolean =>
    scope.intents.some(
      (intent) =>
        intent.place?.path === path || withFullPaths(intent, [path]).files.some((entry) => covers(entry, path)),
    );
  const strays = paths.filter((path) => !declared(path) && !isAllowed(path, ctx.rules.scopeAllow));
  if (strays.length === 0) return null;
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
