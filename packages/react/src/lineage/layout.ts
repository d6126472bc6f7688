import type { Item } from './fold.ts';

export const NODE = { width: 192, height: 64 };
export const COLUMN = NODE.width + 52;
const ROW = NODE.height + 12;

/** A parent stands level with the middle of its fan, but within sight of the fan's start. */
const MOST_ROWS_BELOW_FIRST = 3;

export interface Placed {
  item: Item;
  x: number;
  y: number;
}

/** Gives each leaf a row of its own, then shifts the whole wing so that the centre is at row 0. */
function placeWing(items: Item[]): Placed[] {
  const placed: Placed[] = [];
  let freeRow = 0;

  function placeFan(fan: Item[], column: number): number {
    const rows = fan.map((item) => {
      const own = column + (item.side === 'up' ? -1 : 1);
      const row = item.items.length > 0 ? placeFan(item.items, own) : freeRow++;
      placed.push({ item, x: own * COLUMN, y: row * ROW });
      return row;
    });
    const first = rows[0] ?? 0;
    return first + Math.min(((rows.at(-1) ?? 0) - first) / 2, MOST_ROWS_BELOW_FIRST);
  }

  const centre = placeFan(items, 0) * ROW;
  for (const node of placed) node.y -= centre;
  return placed;
}

/** A node that hangs against the flow may land on another. The later comer moves down to the next free place. */
function separate(placed: Placed[], againstFlow: Set<Item>): void {
  for (const node of placed.filter(({ item }) => againstFlow.has(item))) {
    againstFlow.delete(node.item);
    const settled = placed.filter((other) => other.x === node.x && other !== node && !againstFlow.has(other.item));
    for (const other of settled.sort((a, b) => a.y - b.y)) {
      if (Math.abs(other.y - node.y) < ROW) node.y = other.y + ROW;
    }
  }
}

function findAgainstFlow(item: Item, found: Set<Item>): void {
  for (const next of item.items) {
    if (found.has(item) || next.side !== item.side) found.add(next);
    findAgainstFlow(next, found);
  }
}

/** Upstream goes to the left of the centre, which is at the origin, and downstream to its right. */
export function layOut(root: Item): Placed[] {
  const wings = ['up', 'down'].flatMap((side) => placeWing(root.items.filter((item) => item.side === side)));
  const placed = [{ item: root, x: 0, y: 0 }, ...wings];
  const againstFlow = new Set<Item>();
  for (const item of root.items) findAgainstFlow(item, againstFlow);
  separate(placed, againstFlow);
  return placed;
}

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boundsOf(placed: Placed[]): Bounds {
  const xs = placed.map(({ x }) => x);
  const ys = placed.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + NODE.width, height: Math.max(...ys) - y + NODE.height };
}
