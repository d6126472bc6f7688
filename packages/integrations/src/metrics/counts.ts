import type { LedgerEntry } from '@throughline/core/ledger';
import type { Context, Row } from '@throughline/core/ports';
import { isLoggedStep } from '@throughline/core/records';
import type { Follower } from '../follower/index.ts';

export const COUNTS = {
  steps: 'Agent steps recorded',
  tokens: 'Output tokens of the recorded steps',
  step_duration_seconds: 'Time that the recorded steps took',
  scope_checks: 'Scope checks made',
  scope_violations: 'Scope checks that found an unexpected file',
};

export type Count = keyof typeof COUNTS;

/** By `[repository, agent]` as JSON. */
export type Counts = Record<string, Partial<Record<Count, number>>>;

/** Agents name themselves, and each name would be a time series. */
const MAX_SERIES = 2_000;

/** Sums the ledger, so the counts survive a restart and a prune, and every server gives the same. */
export const countFollower: Follower<Counts> = {
  name: 'metrics',
  initial: {},
  async take(ctx, entry, before) {
    const counts = structuredClone(before);
    function add(agent: string | null, count: Count, amount: number): void {
      let key = JSON.stringify([ctx.repository, agent ?? 'unknown']);
      if (!counts[key] && Object.keys(counts).length >= MAX_SERIES) key = JSON.stringify([ctx.repository, 'other']);
      const own = counts[key] ?? {};
      own[count] = (own[count] ?? 0) + Math.max(0, amount);
      counts[key] = own;
    }

    for (const { trace, earlier } of await tracesOf(ctx, entry)) {
      const agent = isLoggedStep(trace) ? trace.agent_id : (trace.agent_type ?? trace.agent_id);
      add(agent, 'steps', earlier ? 0 : 1);
      add(agent, 'tokens', (trace.token_count ?? 0) - (earlier?.token_count ?? 0));
      add(agent, 'step_duration_seconds', ((trace.duration_ms ?? 0) - (earlier?.duration_ms ?? 0)) / 1_000);
    }
    const checks = entry.records.filter(({ kind, version }) => kind === 'scope_check' && version === 1);
    for (const check of checks.length > 0 ? await ctx.store.versions('scope_check', checks) : []) {
      if (!check) continue;
      add(check.agent_id, 'scope_checks', 1);
      add(check.agent_id, 'scope_violations', check.is_compliant ? 0 : 1);
    }
    return counts;
  },
};

/** A fuller reading of a step adds only what it has more than the one before. */
async function tracesOf(
  { store }: Context,
  entry: LedgerEntry,
): Promise<{ trace: Row<'trace'>; earlier: Row<'trace'> | null }[]> {
  const refs = entry.records.filter(({ kind }) => kind === 'trace');
  if (refs.length === 0) return [];
  const rows = await store.versions('trace', [
    ...refs,
    ...refs.map(({ id, version }) => ({ id, version: version - 1 })),
  ]);
  return refs.flatMap((_, i) => {
    const trace = rows[i];
    return trace ? { trace, earlier: rows[refs.length + i] ?? null } : [];
  });
}
