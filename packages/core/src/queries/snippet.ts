import { foldTerm, termPattern, wellFormed } from '../text/index.ts';

/** Plain text, and where in it the matches lie (in UTF-16 units, the end excluded). */
export interface Snippet {
  text: string;
  matches: { start: number; end: number }[];
}

const BEFORE = 60;
const LENGTH = 220;

function* matchesIn(text: string, terms: ReadonlySet<string>): Generator<{ start: number; end: number }> {
  const ascii = !/[\u0080-\uffff]/.test(text);
  for (const { 0: word, index } of text.matchAll(ascii ? /[A-Za-z0-9]+/g : termPattern())) {
    if (terms.has(ascii ? word.toLowerCase() : foldTerm(word))) yield { start: index, end: index + word.length };
  }
}

/** The words around the first match in the first text that has one. */
export function snippetOf(texts: readonly string[], terms: ReadonlySet<string>): Snippet {
  for (const text of texts) {
    for (const { start } of matchesIn(text, terms)) return around(text, start, terms);
  }
  return around(texts[0] ?? '', 0, terms);
}

function around(source: string, at: number, terms: ReadonlySet<string>): Snippet {
  let start = Math.max(0, at - BEFORE);
  let end = Math.min(source.length, start + LENGTH);
  if (start > 0) start += source.slice(start, at).search(/\s/) + 1;
  if (end < source.length && source.lastIndexOf(' ', end) > at) end = source.lastIndexOf(' ', end);
  const words = wellFormed(source.slice(start, end))
    .replace(/^\uFFFD|\uFFFD$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const text = `${start > 0 ? '…' : ''}${words}${end < source.length ? '…' : ''}`;
  return { text, matches: [...matchesIn(text, terms)] };
}
