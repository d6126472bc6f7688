import { type Context, findPages } from '../ports/index.ts';
import { kindOf, RECORD_KINDS } from '../records/index.ts';
import { type Portable, portable } from '../transfer/index.ts';
import { SEALS_PER_ENTRY } from './seal.ts';

const DAY = 86_400_000;

export function retentionCutoff(ctx: Context, days: number): string {
  return new Date(Date.parse(ctx.now()) - days * DAY).toISOString();
}

/** Traces and scope checks received before the cutoff, in batches. Lineage never expires. */
export async function* expiredRecords(ctx: Context, cutoff: string): AsyncGenerator<Portable[]> {
  await ctx.store.settle();
  for (const from of RECORD_KINDS.filter((kind) => kindOf(kind).expires)) {
    const query = { from, where: { received_at: { lt: cutoff } }, order: ['timestamp'] } as const;
    for await (const rows of findPages(ctx.store, query, SEALS_PER_ENTRY)) yield rows.map((row) => portable(from, row));
  }
}
