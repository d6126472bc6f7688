import { catchUp } from '../indexing/index.ts';
import { type Context, takingTurns } from '../ports/index.ts';
import type { RecordKind } from '../records/index.ts';

/** Past either, starting afresh costs less than finding out what has changed. */
const MAX_ENTRIES = 2_000;
const MAX_RECORDS = 10_000;

/** How long one call goes on with costly work. What is left is reported as pending, and the next call takes it up. */
export const DEFAULT_BUDGET_MS = 1_500;

/** The ids of the records of a kind that were written since a memory was saved. */
export type Written = (kind: RecordKind) => string[];

export interface Recalled<Entry> {
  /** Whatever is put here, changed or deleted is saved. */
  entries: Map<string, Entry>;
  written: Written;
}

interface Saved<Entry> {
  basis: string;
  seq: number;
  entries: [string, Entry][];
}

const inTurn = takingTurns();

/**
 * Runs `work` on what it left last time, in any process. It starts with nothing where `basis` has changed, or a record
 * was removed. Each saved state is true of its own place in the ledger, so two processes may overwrite each other's.
 */
export function withMemory<Entry, T>(
  ctx: Context,
  name: string,
  basis: unknown,
  work: (recalled: Recalled<Entry>) => Promise<T>,
): Promise<T> {
  const { store, state, tenant, repository, checkout } = ctx;
  const key = `stats/${JSON.stringify([tenant, repository, checkout, name])}`;
  return inTurn(key, async () => {
    const [head, saved] = await Promise.all([catchUp(ctx), state.get<Saved<Entry>>(key)]);
    const now = { basis: JSON.stringify([head.ledger_id, basis]), seq: head.seq };
    const behind = head.seq - (saved?.seq ?? 0);
    const isNear = saved?.basis === now.basis && behind >= 0 && behind <= MAX_ENTRIES;
    const since = isNear && behind > 0 ? await store.entries(saved.seq, behind) : [];
    const refs = since.flatMap((entry) => (entry.repository === repository ? entry.records : []));
    const holds = isNear && refs.length <= MAX_RECORDS && refs.every(({ kind }) => kind !== 'removal');
    const before = JSON.stringify(saved);

    const entries = new Map(holds ? saved.entries : []);
    const written: Written = (kind) => (holds ? refs.flatMap((ref) => (ref.kind === kind ? ref.id : [])) : []);
    const result = await work({ entries, written });
    const after: Saved<Entry> = { ...now, entries: [...entries] };
    if ((saved || entries.size > 0) && JSON.stringify(after) !== before) await state.set(key, after);
    return result;
  });
}
