import { goalsOfTurns } from '../goals/index.ts';
import { artifactType } from '../paths/index.ts';
import { mentionOf } from '../plans/index.ts';
import type { Context } from '../ports/index.ts';
import type { GoalRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { binder, type Edit } from './binding.ts';
import { type Declaration, isProse } from './intents.ts';
import { type Judgement, judgeScope, type Stray } from './judge.ts';
import { matched } from './matched.ts';
import { namedPlans } from './named-plans.ts';
import { declarationsOf, editsOf, plansElsewhere, revisionsOfTurns, type TaskWork, taskWork } from './work.ts';

/** A goal's changes against its plans and its tasks' declarations. Null where nothing was declared for them. */
export async function goalScope(ctx: Context, goal: GoalRow, only?: ReadonlySet<string>): Promise<Judgement | null> {
  const revisions = await revisionsOfTurns(ctx, goal.turn_ids);
  if (revisions.length === 0) return null;
  const declarations = await namedPlans(ctx, revisions);
  for (const taskId of goal.task_ids) {
    const own = revisions.filter(({ task_id }) => task_id === taskId);
    const stated = await declarationsOf(ctx, await taskWork(ctx, taskId, own));
    declarations.push(...stated.filter(({ turn_id }) => turn_id !== null || own.length > 0));
  }
  return judge(ctx, declarations, editsOf(revisions), goalIds([goal]), only);
}

/** The files that strayed from a goal's declared scope, by path, each with its evidence. `only` names those of a diff. */
export async function straysOf(ctx: Context, goal: GoalRow, only?: ReadonlySet<string>): Promise<Stray[]> {
  return (await goalScope(ctx, goal, only))?.strays ?? [];
}

/** Judges a task. A plan counts wherever in its goal it was made, and with all the work that it led to. */
export async function judgeTask(
  ctx: Context,
  work: TaskWork,
  { pending = [], only }: { pending?: readonly Edit[]; only?: ReadonlySet<string> } = {},
): Promise<Judgement | null> {
  const own = await declarationsOf(ctx, work);
  const edits = [...editsOf(work.revisions, work.traces), ...pending];
  if (!own.every(isProse)) return judge(ctx, own, edits, new Map(), only);

  const goals = await goalsOfTurns(
    ctx,
    [...edits, ...own].flatMap(({ turn_id }) => turn_id ?? []),
  );
  const distinct = [...new Map([...goals.values()].map((goal) => [goal.id, goal])).values()];
  const elsewhere = await plansElsewhere(ctx, distinct, [work.taskId]);
  const declarations = [...own, ...elsewhere, ...(await namedPlans(ctx, work.revisions))];
  const planned = distinct.filter(
    ({ task_ids, turn_ids }) =>
      task_ids.length > 1 && declarations.some(({ turn_id }) => turn_ids.includes(turn_id ?? '')),
  );
  const theirs =
    planned.length > 0
      ? await revisionsOfTurns(
          ctx,
          planned.flatMap((goal) => goal.turn_ids),
        )
      : [];
  const all = [...edits, ...editsOf(theirs.filter(({ task_id }) => task_id !== work.taskId))];
  const inOrder = all.sort((a, b) => compareText(a.changed_at, b.changed_at));
  const ids = goalIds(distinct);
  // Another task's plan is this one's business only where it goes on with this one's, or holds one of its edits.
  const changed = [...new Set(all.map(({ path }) => path))];
  const heldTo = binder(
    elsewhere.map((each) => matched(each, changed)),
    inOrder,
    (turn) => ids.get(turn) ?? turn,
  );
  const turns = new Set([...own, ...edits.flatMap(heldTo)].map(({ turn_id }) => turn_id));
  const bearing = declarations.filter((each) => !elsewhere.includes(each) || turns.has(each.turn_id));
  const judgement = await judge(ctx, bearing, inOrder, ids, only);
  const isOwn = (path: string): boolean => edits.some((edit) => edit.path === path);
  return judgement && { ...judgement, files_unjudged: judgement.files_unjudged.filter(isOwn) };
}

function goalIds(goals: readonly GoalRow[]): Map<string, string> {
  return new Map(goals.flatMap(({ id, turn_ids }) => turn_ids.map((turn) => [turn, id] as const)));
}

function judge(
  ctx: Context,
  declarations: readonly Declaration[],
  edits: readonly Edit[],
  goals: ReadonlyMap<string, string>,
  only?: ReadonlySet<string>,
): Promise<Judgement | null> {
  // A plan that a task inherits is also its goal's.
  const key = ({ turn_id, task_id, declared_at, files, words }: Declaration): string =>
    JSON.stringify([turn_id ?? task_id, declared_at, files, words]);
  return judgeScope({
    declarations: [...new Map(declarations.map((declaration) => [key(declaration), declaration])).values()],
    edits,
    goalOf: (turnId) => goals.get(turnId) ?? turnId,
    only,
    allow: ctx.rules.scopeAllow,
    isNamed: (stray) => isNamed(ctx, stray),
  });
}

/** A plan is read by rules that miss things, so a file that it or the turn's prompt names at all isn't called unexpected. */
async function isNamed(ctx: Context, { path, turn_id, held_to }: Stray): Promise<boolean> {
  if (!held_to.every(isProse)) return false;
  if (held_to.some(({ whole }) => whole && mentionOf(path, whole) !== null)) return true;
  // A prompt names the requirements to follow them, not to change them.
  if (turn_id === null || ['spec', 'design'].includes(artifactType(path))) return false;
  const [opener] = await ctx.store.get('trace', [turn_id]);
  return mentionOf(path, opener?.prompt ?? opener?.cited.paths.join('\n') ?? '') !== null;
}
