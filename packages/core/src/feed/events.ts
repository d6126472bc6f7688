import { catchUp } from '../indexing/index.ts';
import type { LedgerEntry } from '../ledger/index.ts';
import { type Condition, type Context, fieldValue, type Match, type Row } from '../ports/index.ts';
import {
  type RevisionFilter,
  revisionMatch,
  type ScopeCheckFilter,
  scopeCheckMatch,
  type TraceFilter,
  traceMatch,
} from '../queries/index.ts';
import { createdRecords } from './follow.ts';
import { type Start, subscribe } from './subscribe.ts';

type Kind = 'trace' | 'revision' | 'scope_check';

/** The index is brought up to the entry first, so that an event can be asked for its artifact, task and chain. */
function feedOf<K extends Kind, F>(
  kind: K,
  matchOf: (filter: F) => Match<K>,
): (ctx: Context, filter: F, start: Start) => Promise<AsyncGenerator<Row<K>>> {
  async function read(ctx: Context, entry: LedgerEntry): Promise<Row<K>[]> {
    const rows = await createdRecords(ctx, entry, kind);
    if (rows.length > 0) await catchUp(ctx);
    return rows;
  }
  return (ctx, filter, start) => {
    const conditions = Object.entries(matchOf(filter)) as [string, Condition | undefined][];
    const wanted = (row: Row<K>): boolean =>
      conditions.every(([field, condition]) => holds(condition, fieldValue(kind, row, field)));
    return subscribe(ctx, { ...start, read, wanted });
  };
}

/** Filters make only equalities and ranges of time. */
function holds(condition: Condition | undefined, value: unknown): boolean {
  if (typeof condition !== 'object' || condition === null) return condition === undefined || condition === value;
  const { gte, lte } = condition as { gte?: string; lte?: string };
  return (gte === undefined || String(value) >= gte) && (lte === undefined || String(value) <= lte);
}

export const newTraces = feedOf<'trace', TraceFilter>('trace', traceMatch);
export const newRevisions = feedOf<'revision', RevisionFilter>('revision', revisionMatch);
export const newScopeChecks = feedOf<'scope_check', ScopeCheckFilter>('scope_check', scopeCheckMatch);
