import type { Context } from '../ports/index.ts';
import { type TraceFilter, traceMatch } from './listings.ts';

const GROUPINGS = { task: 'task_id', agent: 'agent_id', model: 'model', day: 'day', session: 'session_id' } as const;

export type Grouping = keyof typeof GROUPINGS;

export interface Totals {
  /** The task, agent, model, session or UTC day. Null for steps where it is unknown. */
  key: string | null;
  steps: number;
  /** Null where no step knows its figure. */
  tokens: number | null;
  durationMs: number | null;
}

export async function traceTotals(ctx: Context, by: Grouping, filter: TraceFilter = {}): Promise<Totals[]> {
  const [groups = []] = await ctx.store.aggregate([
    { from: 'trace', where: traceMatch(filter), by: [GROUPINGS[by]], sum: ['token_count', 'duration_ms'] },
  ]);
  return groups.map(({ key: [key], count, sum: [tokens = null, durationMs = null] }) => ({
    key: typeof key === 'string' ? key : null,
    steps: count,
    tokens,
    durationMs,
  }));
}
