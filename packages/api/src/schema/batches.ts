import type { Collection, Row } from '@throughline/core/ports';
import type { RecordKind, RemovalReason } from '@throughline/core/records';
import type { Batch } from '../request.ts';

export type RecordStatus = 'present' | 'missing' | RemovalReason;

function byId<C extends Collection>(from: C): Batch<string, Row<C> | null> {
  return (ctx, ids) => ctx.store.get(from, ids);
}

function statusById(kind: RecordKind): Batch<string, RecordStatus> {
  return async (ctx, ids) => {
    const [rows, seals] = await Promise.all([ctx.store.get(kind, ids), ctx.store.seals(kind, ids)]);
    return rows.map((row, i) => (row ? 'present' : (seals[i] ?? 'missing')));
  };
}

export const traceById = byId('trace');
export const revisionById = byId('revision');
export const artifactById = byId('artifact');
export const linkById = byId('link');
export const taskById = byId('task');
export const traceStatusById = statusById('trace');
export const revisionStatusById = statusById('revision');
