import { type Context, type Group, getMap, type Row } from '../ports/index.ts';
import type { SettledRow, TraceRecord } from '../records/index.ts';
import { byFirstKey, joinedSpans, sortedByKey, texts } from './groups.ts';
import { editCounts, landmarksIn, revisionsIn, type Span, settle, stepCounts } from './settling.ts';

/** A turn with fewer steps is read whole each time. */
const LONG_TURN = 300;
/** A step may still grow for a while, so a turn is settled only up to this long before its latest record. */
const UNSETTLED_MS = 120_000;
const MINUTE_MS = 60_000;

/** Reads turns' records for one run. Of a long turn it reads the settled row, and only the records that came after. */
export class TurnHistory {
  readonly #ctx: Context;
  readonly #settled = new Map<string, SettledRow | null>();

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /**
   * Counts some changed turns, and settles more of the long ones. `earliest` is the first time at which each has
   * changed. Where that is in its settled part, it is counted from its start.
   */
  async recount(
    ids: readonly string[],
    earliest: ReadonlyMap<string, string>,
  ): Promise<Record<'steps' | 'edits', Map<string, Group[]>>> {
    const { store } = this.#ctx;
    const held = new Map((await this.#rows(ids)).map((row) => [row.id, row]));
    for (const { id, until } of held.values()) if ((earliest.get(id) ?? '') < until) this.#settled.set(id, null);
    const rows = await this.#rows(ids);
    const spans = unsettled(ids, rows);
    const [stepped = [], edited = []] = await store.aggregate([stepCounts(spans), editCounts(spans)]);
    const steps = withSettled(stepped, rows, 'steps');
    const edits = withSettled(edited, rows, 'edits');

    const isLong = (id: string): boolean =>
      (steps.get(id) ?? []).reduce((sum, { count }) => sum + count, 0) >= LONG_TURN;
    const put: SettledRow[] = [];
    for (const [id, groups] of steps) {
      if (!isLong(id)) continue;
      const latest = Date.parse(texts([...groups, ...(edits.get(id) ?? [])].flatMap(({ max }) => max)).at(-1) ?? '');
      const until = new Date(Math.floor((latest - UNSETTLED_MS) / MINUTE_MS) * MINUTE_MS).toISOString();
      const before = this.#settled.get(id);
      if (until !== before?.until)
        put.push(await settle(this.#ctx, id, until, before && before.until < until ? before : null));
    }
    const drop = [...held.keys()].filter((id) => !isLong(id));
    for (const id of drop) this.#settled.set(id, null);
    for (const row of put) this.#settled.set(row.id, row);
    if (put.length + drop.length > 0) await store.writeIndex([{ name: 'settled', put, drop }]);
    return { steps, edits };
  }

  /** By turn. Each key is the turn, the agent, the epic, the task, the session and the path. */
  async edits(ids: readonly string[]): Promise<Map<string, Group[]>> {
    if (ids.length === 0) return new Map();
    const rows = await this.#rows(ids);
    const [edited = []] = await this.#ctx.store.aggregate([editCounts(unsettled(ids, rows))]);
    return withSettled(edited, rows, 'edits');
  }

  /** Each turn's are in order of time. */
  async landmarks(ids: readonly string[]): Promise<TraceRecord[]> {
    const rows = await this.#rows(ids);
    const [earlier, later] = await Promise.all([
      getMap(
        this.#ctx.store,
        'trace',
        rows.flatMap((row) => row.landmark_ids),
      ),
      landmarksIn(this.#ctx, unsettled(ids, rows)),
    ]);
    return [...earlier.values(), ...later];
  }

  /** Each turn's are in order of time. Some that only repeat an earlier one are left out. */
  async revisions(ids: readonly string[]): Promise<Row<'revision'>[]> {
    const rows = await this.#rows(ids);
    return revisionsIn(this.#ctx, unsettled(ids, rows), rows);
  }

  async #rows(ids: readonly string[]): Promise<SettledRow[]> {
    const unread = ids.filter((id) => !this.#settled.has(id));
    const found = await getMap(this.#ctx.store, 'settled', unread);
    for (const id of unread) this.#settled.set(id, found.get(id) ?? null);
    return [...new Set(ids)].flatMap((id) => this.#settled.get(id) ?? []);
  }
}

function unsettled(ids: readonly string[], rows: readonly SettledRow[]): Span[] {
  const long = new Set(rows.map(({ id }) => id));
  const short = ids.filter((id) => !long.has(id));
  const recent = rows.map(({ id, until }) => ({ turn_id: id, time: { gte: until } }));
  return short.length > 0 ? [{ turn_id: { in: short } }, ...recent] : recent;
}

function withSettled(recent: Group[], rows: readonly SettledRow[], part: 'steps' | 'edits'): Map<string, Group[]> {
  const byTurn = byFirstKey(sortedByKey(recent));
  for (const row of rows) byTurn.set(row.id, joinedSpans([...row[part], ...(byTurn.get(row.id) ?? [])]));
  return byTurn;
}
