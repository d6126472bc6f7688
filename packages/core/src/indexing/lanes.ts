import { REACH } from '../goals/index.ts';
import type { Context, Find } from '../ports/index.ts';
import { placeIn, type TurnDigest, type TurnRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';

type Bounds = [string, string, string, string];
type Place = Pick<TurnDigest, 'lanes' | 'position'>;

/** The stretches of the lanes that some turns lie in, with all that is within reach of them. Each row is held once. */
export class Lanes {
  readonly rows = new Map<string, TurnRow>();
  readonly #lanes = new Map<string, TurnRow[]>();

  static async around({ store }: Context, places: readonly Place[]): Promise<Lanes> {
    const spans = new Map<string, { gte: string; lte: string }>();
    for (const { lanes, position } of places.toSorted((a, b) => compareText(a.position, b.position)))
      for (const lane of lanes) spans.set(lane, { gte: spans.get(lane)?.gte ?? position, lte: position });
    const ordered = { from: 'turn', order: ['position'] } as const;
    const found = await store.find(
      [...spans].flatMap(([lane, span]): Find<'turn'>[] => {
        // A position starts with a time, so each lies between the first two of these.
        const [start, end, gte, lte] = ['', '~', span.gte, span.lte].map((position) =>
          placeIn(lane, position),
        ) as Bounds;
        return [
          { ...ordered, where: { places: { gt: start, lt: gte } }, descending: true, limit: REACH },
          { ...ordered, where: { places: { gte, lte } }, limit: Number.MAX_SAFE_INTEGER },
          { ...ordered, where: { places: { gt: lte, lt: end } }, limit: REACH },
        ];
      }),
    );
    const result = new Lanes();
    for (const row of found.flat()) result.rows.set(row.id, row);
    for (const [i, lane] of [...spans.keys()].entries()) {
      const rows = found
        .slice(3 * i, 3 * i + 3)
        .flatMap((part) => part.map(({ id }) => result.rows.get(id) as TurnRow));
      result.#lanes.set(
        lane,
        rows.sort((a, b) => compareText(a.position, b.position)),
      );
    }
    return result;
  }

  before(lane: string, position: string): TurnRow[] {
    const end = this.#count(lane, (row) => row.position < position);
    return this.#lanes.get(lane)?.slice(Math.max(0, end - REACH), end) ?? [];
  }

  after(lane: string, position: string): TurnRow[] {
    const start = this.#count(lane, (row) => row.position <= position);
    return this.#lanes.get(lane)?.slice(start, start + REACH) ?? [];
  }

  #count(lane: string, precedes: (row: TurnRow) => boolean): number {
    const rows = this.#lanes.get(lane) ?? [];
    const index = rows.findIndex((row) => !precedes(row));
    return index < 0 ? rows.length : index;
  }
}
