import { isTaskId } from '../citations/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { sha256 } from '../records/index.ts';
import { taskScopes } from '../scope/index.ts';
import { compareText } from '../text/index.ts';
import { DEFAULT_BUDGET_MS, type Written, withMemory } from './memory.ts';

/** Raise this when a rule of scope changes. Every task is then judged again. */
const RULES_VERSION = 1;
const TASKS_AT_ONCE = 200;

type Verdict = 'strayed' | 'compliant' | 'undeclared';

/** Every task's id, under its verdict, with the most recently active first. */
export type ScopeVerdicts = Record<Verdict | 'pending', string[]>;

/** Judges all tasks. A verdict is kept until a record that bears on it is written. */
export function scopeVerdicts(ctx: Context, budgetMs = DEFAULT_BUDGET_MS): Promise<ScopeVerdicts> {
  const deadline = performance.now() + budgetMs;
  const basis = [RULES_VERSION, ctx.rules.scopeAllow, ctx.workspace !== null];
  return withMemory<Verdict, ScopeVerdicts>(ctx, 'scope', basis, async ({ entries, written }) => {
    const [groups = []] = await ctx.store.aggregate([{ from: 'task', by: ['updated_at', 'id'] }]);
    const ids = groups.sort((a, b) => compareText(String(b.key[0]), String(a.key[0]))).map(({ key }) => String(key[1]));
    for (const id of await affectedTasks(ctx, written, ids)) entries.delete(keyOf(id));

    const open = ids.filter((id) => !entries.has(keyOf(id)));
    while (open.length > 0) {
      const batch = open.splice(0, TASKS_AT_ONCE);
      for (const [i, scope] of (await taskScopes(ctx, batch)).entries())
        entries.set(keyOf(batch[i] as string), !scope ? 'undeclared' : scope.is_compliant ? 'compliant' : 'strayed');
      if (performance.now() >= deadline) break;
    }
    const verdicts: ScopeVerdicts = { strayed: [], compliant: [], undeclared: [], pending: [] };
    for (const id of ids) verdicts[entries.get(keyOf(id)) ?? 'pending'].push(id);
    return verdicts;
  });
}

/** A task's id may be words that are later erased, so it is not what is kept. */
const keyOf = (taskId: string): string => sha256(taskId).slice(0, 16);

/** A task's scope depends on its own records, those of its sessions and goals, and the plans that it names. */
async function affectedTasks({ store }: Context, written: Written, all: readonly string[]): Promise<string[]> {
  const sources = (['trace', 'revision', 'task_event'] as const).filter((kind) => written(kind).length > 0);
  const affected: string[] = [];
  if (sources.length > 0) {
    const groups = await store.aggregate(
      sources.map((from) => ({ from, where: { id: { in: written(from) } }, by: ['task_id', 'session_id'] })),
    );
    const keys = (place: number): string[] => groups.flat().flatMap(({ key }) => key[place]?.toString() ?? []);
    const [tasks, sessions] = [{ in: keys(0) }, { in: keys(1) }];
    const [[neighbours = []], goals] = await Promise.all([
      store.aggregate([{ from: 'task', where: { session_ids: sessions }, by: ['id'] }]),
      findAll(store, { from: 'goal', where: [{ task_ids: tasks }, { session_ids: sessions }] }),
    ]);
    affected.push(...tasks.in, ...neighbours.map(({ key }) => String(key[0])), ...goals.flatMap((g) => g.task_ids));
  }
  if (written('document').length === 0) return affected;
  const [citing = []] = await store.aggregate([{ from: 'revision', where: { cites: true }, by: ['task_id'] }]);
  const isEntry = (name: string): boolean => isTaskId(name) || /^[\d.]+$/.test(name);
  const planned = all.filter((id) => isEntry(id.slice(id.lastIndexOf('/') + 1)));
  return [...affected, ...citing.map(({ key }) => String(key[0])), ...planned];
}
