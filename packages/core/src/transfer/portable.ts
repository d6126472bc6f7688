import { type LedgerEntry, ledgerPages } from '../ledger/index.ts';
import type { Context } from '../ports/index.ts';
import { RECORD_KINDS, type RecordKind, type Records, type Stored, withoutDefaults } from '../records/index.ts';

/** A record outside any store: a line of an export, or an item of a push. */
export type Portable<K extends RecordKind = RecordKind> = { [P in K]: { kind: P; body: Records[P] } }[K];

export function portable<K extends RecordKind>(kind: K, row: Stored<Records[K]>): Portable {
  const { stamp: _, ...body } = row;
  return { kind, body } as unknown as Portable;
}

/** A record as it is written out. A release that lacks a later field reads it the same where that is unused. */
export function serialised({ kind, body }: Portable): { kind: RecordKind; body: object } {
  return { kind, body: withoutDefaults(kind, body) };
}

/** This repository's ledger entries after `after`, up to and including `until`. */
export async function* ownEntries(ctx: Context, after: number, until: number): AsyncGenerator<LedgerEntry> {
  for await (const entries of ledgerPages(ctx.store, after, until))
    yield* entries.filter((entry) => entry.repository === ctx.repository);
}

/** The versions that an entry wrote, in its order, but for those sealed since. */
export async function writtenBy(ctx: Context, entry: LedgerEntry): Promise<Portable[]> {
  const found = new Map<unknown, Portable>();
  for (const kind of RECORD_KINDS) {
    const refs = entry.records.filter((ref) => ref.kind === kind);
    const rows = refs.length > 0 ? await ctx.store.versions(kind, refs) : [];
    for (const [i, row] of rows.entries())
      if (row) found.set(refs[i], portable(kind, row as Stored<Records[typeof kind]>));
  }
  return entry.records.flatMap((ref) => found.get(ref) ?? []);
}

export interface RecordFilter {
  taskIds?: readonly string[] | undefined;
  sessionIds?: readonly string[] | undefined;
}

export function isFiltered({ taskIds, sessionIds }: RecordFilter): boolean {
  return Boolean(taskIds?.length || sessionIds?.length);
}

/** A record that names no task or session passes only where the filter asks for none. */
export function passesFilter({ body }: Portable, { taskIds, sessionIds }: RecordFilter): boolean {
  const among = (ids: readonly string[] | undefined, id: string | null): boolean =>
    !ids?.length || (id !== null && ids.includes(id));
  return (
    among(taskIds, 'task_id' in body ? body.task_id : null) &&
    among(sessionIds, 'session_id' in body ? body.session_id : null)
  );
}

export type KindCounts = Partial<Record<RecordKind, number>>;

export function tally(counts: KindCounts, records: Iterable<{ kind: RecordKind }>): KindCounts {
  for (const { kind } of records) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}
