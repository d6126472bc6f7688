import { diffArrays } from 'diff';

/** Past this many changed lines the text counts as another one, and comparing would stall the page. */
const MOST_EDITS = 2_000;

export const linesOf = (text: string): string[] => text.replace(/\r?\n$/, '').split(/\r?\n/);

/** Where each line of one text stands in the next, both counted from 1. A line that was changed or removed is left out. */
export function movedLines(before: string, after: string): Map<number, number> {
  const moves = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const { added, removed, count } of diffArrays(linesOf(before), linesOf(after), { maxEditLength: MOST_EDITS }) ??
    []) {
    for (let i = 0; i < count && !added && !removed; i++) moves.set(from + i, to + i);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return moves;
}
