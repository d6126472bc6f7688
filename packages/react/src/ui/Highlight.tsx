import { createContext, type ReactElement, useContext } from 'react';

/** The search text whose words are marked below here. */
export const HighlightContext = createContext('');

/** Splits a text so that each odd part is one of the search's words. */
export function splitAtMatches(text: string, search: string): string[] {
  const words = search.match(/[\p{L}\p{N}\p{M}]+/gu)?.slice(0, 32);
  if (!words) return [text];
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  // A short word is marked only where a word starts, or "a" would light up half the text.
  const patterns = longestFirst.map((word) => (/^\w{1,2}$/.test(word) ? `\\b${word}` : word));
  return text.split(new RegExp(`(${patterns.join('|')})`, 'iu'));
}

export function Highlight({ text }: { text: string }): ReactElement {
  const parts = splitAtMatches(text, useContext(HighlightContext));
  return <>{parts.map((part, i) => (i % 2 ? <mark key={i}>{part}</mark> : part))}</>;
}
