import type { Context, Store } from '../ports/index.ts';
import { type Draft, MAX_INTEGER } from '../records/index.ts';

interface Call {
  drafts: readonly Draft<'trace'>[];
  write(): Promise<unknown>;
}

/** The calls that wait for the lock together. They share one hold of it, and so one ledger entry. */
interface Round {
  calls: Call[];
  results: Promise<PromiseSettledResult<unknown>[]>;
}

const gathering = new WeakMap<Store, Round>();

/**
 * Gives each step without a number the one after the last that its task has logged, then runs `write`. No other
 * process numbers steps in between.
 */
export async function withStepNumbers<T>(
  ctx: Context,
  drafts: readonly Draft<'trace'>[],
  write: () => Promise<T>,
): Promise<T> {
  if (!drafts.some(isUnnumbered)) return write();
  const { calls, results } = gathering.get(ctx.store) ?? openRound(ctx);
  const place = calls.push({ drafts, write }) - 1;
  const result = (await results)[place] as PromiseSettledResult<T>;
  if (result.status === 'rejected') throw result.reason;
  return result.value;
}

function openRound(ctx: Context): Round {
  const calls: Call[] = [];
  const close = (): void => {
    if (gathering.get(ctx.store)?.calls === calls) gathering.delete(ctx.store);
  };
  const results = ctx.state.exclusive(`step-numbers/${JSON.stringify([ctx.tenant, ctx.repository])}`, async () => {
    await ctx.store.settle();
    close();
    await numberSteps(
      ctx,
      calls.flatMap((call) => call.drafts),
    );
    return Promise.allSettled(calls.map((call) => call.write()));
  });
  const round = { calls, results: results.finally(close) };
  gathering.set(ctx.store, round);
  return round;
}

function isUnnumbered(draft: Draft<'trace'>): boolean {
  return draft.defaulted?.includes('step_number') ?? false;
}

/** A retry keeps the number that it was first given. */
async function numberSteps({ store }: Context, drafts: readonly Draft<'trace'>[]): Promise<void> {
  const where = { task_id: { in: [...new Set(drafts.map(({ body }) => body.task_id))] }, run: '' };
  const [[groups = []], held] = await Promise.all([
    store.aggregate([{ from: 'trace', where, by: ['task_id'], max: ['step_number'] }]),
    store.get(
      'trace',
      drafts.map(({ body }) => body.id),
    ),
  ]);
  const lastSteps = new Map(groups.map(({ key, max }) => [key[0], Number(max[0])]));
  const given = new Map(held.flatMap((trace) => (trace ? [[trace.id, trace.step_number] as const] : [])));
  for (const draft of drafts) {
    const { body } = draft;
    const last = lastSteps.get(body.task_id) ?? 0;
    if (isUnnumbered(draft)) body.step_number = given.get(body.id) ?? Math.min(last + 1, MAX_INTEGER);
    given.set(body.id, body.step_number);
    lastSteps.set(body.task_id, Math.max(last, body.step_number));
  }
}
