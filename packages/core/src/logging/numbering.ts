import { type Context, getMap, type Store } from '../ports/index.ts';
import { stepNumber } from '../queries/index.ts';
import { type Draft, isLoggedStep, loggedRunAfter, MAX_INTEGER } from '../records/index.ts';
import { lastSteps, type Place } from './last-steps.ts';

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
 * Gives each step without a number the one after its task's last, then runs `write`. No other process numbers steps
 * in between. In a task that has captured steps every logged one goes last, since its caller can't know of those.
 */
export async function withStepNumbers<T>(
  ctx: Context,
  drafts: readonly Draft<'trace'>[],
  write: () => Promise<T>,
): Promise<T> {
  if (!drafts.some(isUnnumbered) && ![...(await lastStepsOf(ctx, drafts)).values()].some(({ run }) => run))
    return write();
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

function lastStepsOf(ctx: Context, drafts: readonly Draft<'trace'>[]): Promise<Map<string, Place>> {
  return lastSteps(
    ctx,
    drafts.map(({ body }) => body.task_id),
  );
}

/** A retry keeps the place that it was first given. */
async function numberSteps(ctx: Context, drafts: readonly Draft<'trace'>[]): Promise<void> {
  const lasts = await lastStepsOf(ctx, drafts);
  // A lone step among logged ones needs no look: if it is a retry, the store answers with what it holds.
  const isLone = drafts.length === 1 && ![...lasts.values()].some(({ run }) => run);
  const held = await getMap(ctx.store, 'trace', isLone ? [] : drafts.map(({ body }) => body.id));
  const given = new Map<string, Place>(held);
  const numbered = drafts.filter((draft) => !isUnnumbered(draft) && lasts.get(draft.body.task_id)?.run);
  const tasks = await getMap(
    ctx.store,
    'task',
    numbered.map(({ body }) => body.task_id),
  );
  for (const draft of drafts) {
    const { body } = draft;
    const last = lasts.get(body.task_id) ?? { run: '', step_number: 0 };
    const first = given.get(body.id);
    const before = isLoggedStep(last) ? last.step_number : 0;
    body.run = first?.run ?? loggedRunAfter(last.run);
    if (isUnnumbered(draft) || body.run) {
      // A number that the caller gave counts from the task's start, and a stored one from its run's.
      const earlier = stepNumber({ ...body, step_number: 0 }, tasks.get(body.task_id));
      const asked = isUnnumbered(draft) ? 0 : body.step_number - earlier;
      body.step_number = first?.step_number ?? Math.min(Math.max(before + 1, asked), MAX_INTEGER);
    }
    given.set(body.id, body);
    if (!first) lasts.set(body.task_id, { run: body.run, step_number: Math.max(before, body.step_number) });
  }
}
