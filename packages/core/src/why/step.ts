import { ThroughlineError } from '../errors/index.ts';
import { goalsOfTurns } from '../goals/index.ts';
import { type Context, findRows } from '../ports/index.ts';
import { servedTraces } from '../queries/index.ts';
import type { GoalRow } from '../records/index.ts';
import type { Trace } from './words.ts';

const LEAST_PREFIX = 4;
const UUID = /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/;

/** A step's id as it is printed beside a quotation. */
export function shortStepId(id: string): string {
  return UUID.test(id) ? id.slice(0, 8) : id;
}

/** The step that an id, or the start of one, names. */
export async function stepNamed(ctx: Context, id: string): Promise<{ trace: Trace; goal: GoalRow | null }> {
  const [exact] = await ctx.store.get('trace', [id]);
  const found =
    exact || id.length < LEAST_PREFIX
      ? [exact ?? []].flat()
      : await findRows(ctx.store, { from: 'trace', where: { id: { prefix: id } }, limit: 5 });
  const [trace] = await servedTraces(ctx, found);
  const name = JSON.stringify(id);
  if (!trace)
    throw new ThroughlineError('NOT_FOUND', `There is no step ${name}. It may have been erased or have expired.`);
  if (found.length > 1) {
    const ids = found.map((each) => each.id).join(', ');
    throw new ThroughlineError('BAD_INPUT', `Several steps start with ${name}. Give more of the id: ${ids}.`);
  }
  return { trace, goal: (await goalsOfTurns(ctx, [trace.turn_id ?? ''])).get(trace.turn_id ?? '') ?? null };
}
