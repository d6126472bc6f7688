import { type Collection, type Context, type Row, together } from '@throughline/core/ports';
import { type RecordStatus, recordStatuses } from '@throughline/core/queries';
import type { RecordKind } from '@throughline/core/records';
import type { Batch } from '../request.ts';

/** A loader from a use case that answers one key. A key that fails does so alone. */
export function batched<K, V>(ask: (ctx: Context, key: K) => Promise<V>): Batch<K, V> {
  return (ctx, keys) => together(ctx, keys, (shared, key) => ask(shared, key).catch((error: Error) => error));
}

function byId<C extends Collection>(from: C): Batch<string, Row<C> | null> {
  return (ctx, ids) => ctx.store.get(from, ids);
}

function statusById(kind: RecordKind): Batch<string, RecordStatus> {
  return (ctx, ids) => recordStatuses(ctx, kind, ids);
}

export const traceById = byId('trace');
export const revisionById = byId('revision');
export const artifactById = byId('artifact');
export const linkById = byId('link');
export const taskById = byId('task');
export const traceStatusById = statusById('trace');
export const revisionStatusById = statusById('revision');
