import { goalRow, opening, placeTurn } from '../goals/index.ts';
import { type Context, findAll, findPages, getMap } from '../ports/index.ts';
import { canonicalJson, type GoalRow, type TurnRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { BATCH, batches } from './batches.ts';
import type { Changes } from './changes.ts';
import { Lanes } from './lanes.ts';
import type { Sources } from './sources.ts';
import { readDigests } from './turns.ts';

const same = (a: unknown, b: unknown): boolean => canonicalJson(a ?? null) === canonicalJson(b ?? null);

/** What is still to be done in one run. */
interface Pending {
  /** The positions of turns that are to be placed again, by id. */
  turns: Map<string, string>;
  goals: Set<string>;
  /** By goal, the earliest position at which a turn changed. Later turns take their plan and requirement from it. */
  since: Map<string, string>;
}

/**
 * Digests the changed turns, places them and their neighbours, and derives the goals that gained or lost one. A turn's
 * place depends only on the turns within its reach, so the work spreads only as far as places really change.
 * Adds to `changes` the links, nodes and tasks that follow.
 */
export async function updateGoals(sources: Sources, changes: Changes, distrust: boolean): Promise<void> {
  const { ctx } = sources;
  const pending: Pending = { turns: new Map(), goals: new Set(), since: new Map() };
  if (distrust) await doubtAll(ctx, changes, pending);
  for (const ids of batches(changes.stepped.keys())) await digest(sources, ids, changes, pending);
  while (pending.turns.size > 0) await placeEarliest(ctx, changes, pending);
  for (const ids of batches(pending.goals)) await gather(ctx, ids, changes, pending);
}

function touch({ goals, since }: Pending, goalId: string, position: string): void {
  goals.add(goalId);
  if (position <= (since.get(goalId) ?? position)) since.set(goalId, position);
}

/** A run that died may have moved turns without recording what follows, and nothing says which. */
async function doubtAll({ store }: Context, changes: Changes, pending: Pending): Promise<void> {
  for await (const turns of findPages(store, { from: 'turn' })) {
    for (const turn of turns) {
      pending.turns.set(turn.id, turn.position);
      pending.goals.add(turn.goal_id);
      changes.turns.add(turn.id);
      changes.spoken.add(turn.id).add(turn.accepted?.trace_id ?? turn.id);
    }
  }
  const [goals = [], tasks = []] = await store.aggregate([
    { from: 'goal', by: ['id'] },
    { from: 'task', by: ['id'] },
  ]);
  for (const { key } of goals) pending.goals.add(String(key[0]));
  for (const { key } of tasks) changes.tasks.add(String(key[0]));
}

async function digest(sources: Sources, ids: string[], changes: Changes, pending: Pending): Promise<void> {
  const { ctx } = sources;
  const [digests, held] = await Promise.all([
    readDigests(sources, ids, changes.stepped),
    getMap(ctx.store, 'turn', ids),
  ]);
  const put: TurnRow[] = [];
  const drop: string[] = [];
  const moved: TurnRow[] = [];
  for (const [id, fresh] of digests) {
    const before = held.get(id);
    const row = fresh && { ...opening(fresh), ...before, ...fresh };
    for (const each of [row, before]) for (const step of each ? spokenIn(each) : []) changes.spoken.add(step);
    if (same(row, before)) continue;
    // Its links follow from its branch and its subagents' briefs too.
    if (row && (row.agent_ids.length > 1 || !same(row.branches, before?.branches))) changes.turns.add(id);
    if (row) put.push(row);
    else drop.push(id);
    for (const each of [row, before]) if (each) moved.push(each);
  }
  if (moved.length === 0) return;
  await ctx.store.writeIndex([{ name: 'turn', put, drop }]);
  const lanes = await Lanes.around(ctx, moved);
  for (const { goal_id, lanes: own, position } of moved) {
    touch(pending, goal_id, position);
    const neighbours = [...lanes.before(own[0] ?? '', position), ...own.flatMap((lane) => lanes.after(lane, position))];
    for (const each of neighbours) pending.turns.set(each.id, each.position);
  }
  for (const { id, position } of put) pending.turns.set(id, position);
  for (const id of drop) {
    pending.turns.delete(id);
    changes.turns.add(id);
  }
}

function spokenIn({ id, reply, offered, agreed }: TurnRow): string[] {
  return [id, ...[reply, offered, agreed].flatMap((each) => each?.trace_id ?? [])];
}

async function placeEarliest(ctx: Context, changes: Changes, pending: Pending): Promise<void> {
  const ids = [...pending.turns]
    .sort((a, b) => compareText(a[1], b[1]))
    .slice(0, BATCH)
    .map(([id]) => id);
  const lanes = await Lanes.around(ctx, [...(await getMap(ctx.store, 'turn', ids)).values()]);
  const put: TurnRow[] = [];
  for (const id of ids) {
    pending.turns.delete(id);
    const turn = lanes.rows.get(id);
    if (!turn) continue;
    const { goal_id, tie, accepted, resumes, lanes: own, position } = turn;
    const placement = placeTurn(turn, {
      before: (lane) => lanes.before(lane, position),
      after: (lane) => lanes.after(lane, position),
    });
    if (same(placement, { goal_id, tie, accepted, resumes })) continue;
    put.push(Object.assign(turn, placement));
    for (const goal of [goal_id, placement.goal_id]) touch(pending, goal, position);
    if (turn.paths.length > 0) changes.turns.add(id);
    for (const lane of own)
      for (const later of lanes.after(lane, position)) pending.turns.set(later.id, later.position);
  }
  if (put.length > 0) await ctx.store.writeIndex([{ name: 'turn', put, drop: [] }]);
}

async function gather({ store }: Context, ids: string[], changes: Changes, { since }: Pending): Promise<void> {
  const [turns, held] = await Promise.all([
    findAll(store, { from: 'turn', where: { goal_id: { in: ids } }, order: ['position'] }),
    getMap(store, 'goal', ids),
  ]);
  const members = new Map<string, TurnRow[]>(ids.map((id) => [id, []]));
  for (const turn of turns) {
    members.get(turn.goal_id)?.push(turn);
    if (turn.paths.length > 0 && turn.position > (since.get(turn.goal_id) ?? turn.position)) changes.turns.add(turn.id);
  }
  const put: GoalRow[] = [];
  const drop: string[] = [];
  for (const [id, own] of members) {
    const before = held.get(id);
    const row = own.length > 0 ? goalRow(id, own) : undefined;
    if (same(row, before)) continue;
    if (row) put.push(row);
    else drop.push(id);
    if (!same(row?.shares, before?.shares) || row?.started_at !== before?.started_at)
      for (const task of [...(row?.task_ids ?? []), ...(before?.task_ids ?? [])]) changes.tasks.add(task);
    if (!same(row?.proposal, before?.proposal))
      for (const turn of own) if (turn.paths.length > 0) changes.turns.add(turn.id);
  }
  if (put.length + drop.length > 0) await store.writeIndex([{ name: 'goal', put, drop }]);
}
