import type { Phrase } from '../../ports/index.ts';
import { foldTerm, termPattern, wellFormed } from '../../text/index.ts';

/** Plain text, and where in it the matches lie (in UTF-16 units, the end excluded). */
export interface Snippet {
  text: string;
  matches: Span[];
}

const BEFORE = 60;
const LENGTH = 220;

interface Span {
  start: number;
  end: number;
}

function* termsIn(text: string): Generator<Span & { term: string }> {
  const ascii = !/[\u0080-\uffff]/.test(text);
  for (const { 0: word, index } of text.matchAll(ascii ? /[A-Za-z0-9]+/g : termPattern())) {
    const term = ascii || /^[A-Za-z0-9]+$/.test(word) ? word.toLowerCase() : foldTerm(word);
    yield { term, start: index, end: index + word.length };
  }
}

function* matchesIn(text: string, terms: ReadonlySet<string>): Generator<Span> {
  for (const { term, start, end } of termsIn(text)) if (terms.has(term)) yield { start, end };
}

/** The words around the first match in the first text that has one. */
export function snippetOf(texts: readonly string[], terms: ReadonlySet<string>): Snippet {
  const marked = (text: string): Snippet => ({ text, matches: [...matchesIn(text, terms)] });
  for (const text of texts) {
    for (const { start } of matchesIn(text, terms)) return marked(around(text, start));
  }
  return marked(around(texts[0] ?? '', 0));
}

/** Where each of the words stands whole, in any of its forms. They come in order, and don't overlap. */
function occurrences(text: string, words: readonly (readonly Phrase[])[]): (Span & { word: number })[] {
  const terms = [...termsIn(text)];
  const forms = words.flatMap((each, word) => each.map((form) => ({ form, word })));
  const firsts = new Set(forms.map(({ form }) => form[0]));
  const found: (Span & { word: number })[] = [];
  for (const [at, { term, start }] of terms.entries()) {
    if (!firsts.has(term) || start < (found.at(-1)?.end ?? 0)) continue;
    const match = forms.find(({ form }) => form.every((part, i) => terms[at + i]?.term === part));
    if (match) found.push({ word: match.word, start, end: terms[at + match.form.length - 1]?.end ?? start });
  }
  return found;
}

/** The first passage that has the most of the words, each given by its forms. */
export function bestSnippet(texts: readonly string[], words: readonly (readonly Phrase[])[]): Snippet {
  let best = { text: texts[0] ?? '', at: 0, held: 0 };
  for (const text of texts) {
    const found = occurrences(text, words);
    for (const [i, { start }] of found.entries()) {
      const within = found.slice(i, i + LENGTH / 2).filter(({ end }) => end <= start + LENGTH - BEFORE);
      const held = Math.max(1, new Set(within.map(({ word }) => word)).size);
      if (held > best.held) best = { text, at: start, held };
      if (best.held === words.length) break;
    }
  }
  const text = around(best.text, best.at);
  return { text, matches: occurrences(text, words).map(({ start, end }) => ({ start, end })) };
}

function around(source: string, at: number): string {
  let start = Math.max(0, at - BEFORE);
  let end = Math.min(source.length, start + LENGTH);
  if (start > 0) start += source.slice(start, at).search(/\s/) + 1;
  if (end < source.length && source.lastIndexOf(' ', end) > at) end = source.lastIndexOf(' ', end);
  const words = wellFormed(source.slice(start, end))
    .replace(/^\uFFFD|\uFFFD$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `${start > 0 ? '…' : ''}${words}${end < source.length ? '…' : ''}`;
}
