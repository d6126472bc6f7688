import { cutVisibly } from '@throughline/core/text';

/** About 15,000 tokens. Agents' clients refuse or drop results that are much larger. */
export const MAX_RESULT_LENGTH = 60_000;

/** Ever tighter: the longest text, and the longest list. */
export const BOUNDS = [
  [10_000, 200],
  [2_000, 50],
  [500, 10],
  [120, 3],
] as const;

/** Ids and paths are for passing back, so they are never cut. */
const TEXTS = new Set(['reasoning_text', 'prompt', 'decision', 'title']);

/**
 * The records, cut as little as makes them fit. A text says so where it is cut, a list gets a `NAME_total` beside it,
 * and metadata that is too long becomes `{omitted: true}`. Only if all that fails are the last records left out.
 */
export function bounded<T extends object>(records: readonly T[]): { records: object[]; truncated: boolean } {
  let cut: object[] = [];
  for (const [text, list] of BOUNDS) {
    cut = records.map((record) => cutRecord(record, text, list));
    if (JSON.stringify(cut).length <= MAX_RESULT_LENGTH) break;
  }
  let room = MAX_RESULT_LENGTH;
  const fitting = cut.filter((record) => {
    room -= JSON.stringify(record).length;
    return room >= 0;
  });
  return { records: fitting, truncated: JSON.stringify(fitting) !== JSON.stringify(records) };
}

function cutRecord(record: object, maxText: number, maxList: number): object {
  const entries = Object.entries(record).flatMap(([name, value]: [string, unknown]): [string, unknown][] => {
    if (typeof value === 'string' && TEXTS.has(name)) return [[name, cutVisibly(value, maxText)]];
    if (name === 'metadata' && JSON.stringify(value).length > maxText / 2) return [[name, { omitted: true }]];
    if (!Array.isArray(value) || value.length <= maxList) return [[name, value]];
    return [
      [name, value.slice(0, maxList)],
      [`${name}_total`, value.length],
    ];
  });
  return Object.fromEntries(entries);
}
