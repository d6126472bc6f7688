import type { Context } from '../ports/index.ts';
import type { GoalRow } from '../records/index.ts';
import type { Judgement, Stray } from './judge.ts';
import { namedPlans } from './named-plans.ts';
import { declarationsOf, editsOf, goalIds, judge, revisionsOfTurns, taskWork } from './work.ts';

/** A goal's changes against its plans and its tasks' declarations. Null where nothing was declared for them. */
export async function goalScope(ctx: Context, goal: GoalRow): Promise<Judgement | null> {
  const revisions = await revisionsOfTurns(ctx, goal.turn_ids);
  if (revisions.length === 0) return null;
  const declarations = await namedPlans(ctx, revisions);
  for (const taskId of goal.task_ids) {
    const own = revisions.filter(({ task_id }) => task_id === taskId);
    const stated = await declarationsOf(ctx, await taskWork(ctx, taskId, own));
    declarations.push(...stated.filter(({ turn_id }) => turn_id !== null || own.length > 0));
  }
  return judge(ctx, declarations, editsOf(revisions), goalIds([goal]));
}

/** The files that strayed from a goal's declared scope, by path, each with its evidence. */
export async function straysOf(ctx: Context, goal: GoalRow): Promise<Stray[]> {
  return (await goalScope(ctx, goal))?.strays ?? [];
}
