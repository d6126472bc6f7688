import { snakeCased } from '@throughline/core/shapes';
import { cutVisibly } from '@throughline/core/text';

/** About 15,000 tokens. Agents' clients refuse or drop results that are much larger. */
const MAX_RESULT_LENGTH = 60_000;

/** Ever tighter: the longest text, and the longest list. */
const BOUNDS = [
  [10_000, 200],
  [2_000, 50],
  [500, 10],
  [120, 3],
] as const;

/** Ids and paths are for passing back, so only these are cut. */
const TEXTS = new Set([
  'reasoning_text',
  'prompt',
  'request',
  'decision',
  'title',
  'subject',
  'words',
  'evidence',
  'cause',
  'detail',
  'invocation',
]);

/** The records, each cut as little as makes all of them fit. Only if that fails are the last ones left out. */
export function bounded(records: readonly object[]): { records: object[]; truncated: boolean } {
  let room = MAX_RESULT_LENGTH;
  const fitting = leastCut(records).filter((record) => {
    room -= JSON.stringify(record).length;
    return room >= 0;
  });
  return { records: fitting, truncated: JSON.stringify(fitting) !== JSON.stringify(records) };
}

/** One answer with nested parts, in snake_case and cut as little as makes it fit. */
export function fitted(answer: object): object {
  const whole = snakeCased(answer);
  const [cut] = leastCut([whole]);
  return JSON.stringify(cut) === JSON.stringify(whole) ? whole : { ...cut, truncated: true };
}

function leastCut(records: readonly object[]): object[] {
  let cut: object[] = [];
  for (const [text, list] of BOUNDS) {
    cut = records.map((record) => shortened(record, text, list) as object);
    if (JSON.stringify(cut).length <= MAX_RESULT_LENGTH) break;
  }
  return cut;
}

/** A text says so where it is cut, a list gets a `NAME_total` beside it, and long metadata becomes `{omitted: true}`. */
function shortened(value: unknown, maxText: number, maxList: number): unknown {
  if (Array.isArray(value)) return value.slice(0, maxList).map((item) => shortened(item, maxText, maxList));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).flatMap(([name, part]: [string, unknown]): [string, unknown][] => {
    if (typeof part === 'string' && TEXTS.has(name)) return [[name, cutVisibly(part, maxText)]];
    if (name === 'metadata') return [[name, JSON.stringify(part).length > maxText / 2 ? { omitted: true } : part]];
    const short: [string, unknown] = [name, shortened(part, maxText, maxList)];
    return Array.isArray(part) && part.length > maxList ? [short, [`${name}_total`, part.length]] : [short];
  });
  return Object.fromEntries(entries);
}
