import { cutVisibly } from '@throughline/core/text';
import { BOUNDS, MAX_RESULT_LENGTH } from './bounded.ts';

/** Ids and paths are for passing back, so only these are cut. */
const TEXTS = new Set(['prompt', 'request', 'reasoningText', 'decision', 'title', 'words', 'evidence']);

/** As `bounded`, for one answer with nested parts. A list that is cut gets its length beside it, as `NAMETotal`. */
export function fitted(answer: object): object {
  let cut = answer;
  for (const [text, list] of BOUNDS) {
    cut = shortened(answer, text, list) as object;
    if (JSON.stringify(cut).length <= MAX_RESULT_LENGTH) break;
  }
  return cut;
}

function shortened(value: unknown, maxText: number, maxList: number): unknown {
  if (Array.isArray(value)) return value.slice(0, maxList).map((item) => shortened(item, maxText, maxList));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).flatMap(([name, part]: [string, unknown]) => [
    [name, typeof part === 'string' && TEXTS.has(name) ? cutVisibly(part, maxText) : shortened(part, maxText, maxList)],
    ...(Array.isArray(part) && part.length > maxList ? [[`${name}Total`, part.length]] : []),
  ]);
  return Object.fromEntries(entries);
}
