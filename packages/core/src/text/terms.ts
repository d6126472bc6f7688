import type { TraceRecord } from '../records/index.ts';

/** Scripts that are written without spaces. Each character is a term, and a word is a phrase of them. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const TERM = `[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+|\\p{Extended_Pictographic}`;
const MAX_TERM = 60;
const STEM_LENGTH = 6;
const ENDING = /(?<=...)(?:ing|ed|es|e|s)$/;
/** Dashes, quotes, the ellipsis and the arrow, which are no terms and part of none. */
const TYPOGRAPHY = /[\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u2192]/g;
const NEEDS_FOLDING = /[\u0080-\uffff]|(?:^|[^A-Za-z0-9])[A-Za-z0-9]{61}/;
let anyTerm: RegExp | undefined;

/** Matches each term of a text as it is written. Compiled on first use, which takes milliseconds. */
export function termPattern(): RegExp {
  anyTerm ??= new RegExp(TERM, 'gu');
  return anyTerm;
}

/** A term as the search index holds it: lower case, without Latin accents. */
export function foldTerm(term: string): string {
  const folded = term
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
  return folded.length > MAX_TERM ? [...folded].slice(0, MAX_TERM).join('') : folded;
}

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const word of text.match(/[A-Za-z0-9\u0080-\uffff]+/g) ?? []) {
    if (!/[\u0080-\uffff]/.test(word)) terms.push(word.slice(0, MAX_TERM).toLowerCase());
    else
      for (const term of word.match(termPattern()) ?? [])
        terms.push(
          ...foldTerm(term)
            .split(/[\0-/:-@[-`{-\x7f]+/)
            .filter(Boolean),
        );
  }
  return terms;
}

/** Words are compared by their start, less an English ending. That joins "batches" with "batching" in any language. */
export function stemOf(word: string): string {
  return word.replace(ENDING, '').slice(0, STEM_LENGTH);
}

/** The texts of a trace that search covers. */
export function searchedTexts(trace: TraceRecord): string[] {
  return [trace.reasoning_text, trace.narration, trace.decision, trace.prompt].filter((text) => text !== null);
}

/** What a store indexes for a trace: terms with single spaces between them, to be split at spaces and nowhere else. */
export function searchTerms(trace: TraceRecord): string {
  const text = searchedTexts(trace).join('\n').replace(TYPOGRAPHY, ' ');
  // Most texts are plain ASCII with short words, and need no look at each word.
  if (NEEDS_FOLDING.test(text)) return termsOf(text).join(' ');
  return text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();
}

/** Any input is literal text: each word must occur, and `cart.total` is "cart" followed by "total". */
export function searchPhrases(query: string): string[][] {
  return query
    .split(/\s+/)
    .map(termsOf)
    .filter((terms) => terms.length > 0);
}
