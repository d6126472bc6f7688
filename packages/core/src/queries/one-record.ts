import { ThroughlineError } from '../errors/index.ts';
import type { Context, Row } from '../ports/index.ts';
import type { RecordKind, RemovalReason } from '../records/index.ts';

export type RecordStatus = 'present' | 'missing' | RemovalReason;

const FATES = { expired: 'has expired', erased: 'was erased', missing: 'is not in this repository' };

export async function recordStatuses(ctx: Context, kind: RecordKind, ids: readonly string[]): Promise<RecordStatus[]> {
  const [rows, seals] = await Promise.all([ctx.store.get(kind, ids), ctx.store.seals(kind, ids)]);
  return rows.map((row, i) => (row ? 'present' : (seals[i] ?? 'missing')));
}

/** The record with an id that someone typed, or an error that says what became of it. */
export async function knownRecord<K extends RecordKind>(ctx: Context, kind: K, id: string): Promise<Row<K>> {
  const [row] = await ctx.store.get(kind, [id]);
  if (row) return row;
  const [seal] = await ctx.store.seals(kind, [id]);
  throw new ThroughlineError('NOT_FOUND', `The ${kind} ${JSON.stringify(id)} ${FATES[seal ?? 'missing']}.`);
}
