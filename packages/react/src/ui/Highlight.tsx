import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from 'react';

const WORD = '[\\p{L}\\p{N}\\p{M}]';
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const PatternContext = createContext<RegExp | null>(null);

interface Props {
  search: string | null | undefined;
  /** As the search of steps matches. The find boxes match any part of a word. */
  wholeWords?: boolean;
  children: ReactNode;
}

/** Marks a search's words in each `Highlight` below it. */
export function Highlighting({ search, wholeWords, children }: Props): ReactElement {
  const pattern = useMemo(() => {
    const words = search?.match(new RegExp(`${WORD}+`, 'gu'))?.sort((a, b) => b.length - a.length);
    const bounded = words?.map((word) =>
      wholeWords && !UNSPACED.test(word) ? `(?<!${WORD})${word}(?!${WORD})` : word,
    );
    return bounded ? new RegExp(`(${bounded.slice(0, 32).join('|')})`, 'iu') : null;
  }, [search, wholeWords]);
  return <PatternContext.Provider value={pattern}>{children}</PatternContext.Provider>;
}

export function Highlight({ text }: { text: string }): ReactNode {
  const pattern = useContext(PatternContext);
  return pattern ? text.split(pattern).map((part, i) => (i % 2 ? <mark key={i}>{part}</mark> : part)) : text;
}

/** Where a text has shown each of the search's words that it holds. Null where it holds none. */
export function useMatchesEnd(text: string): number | null {
  const pattern = useContext(PatternContext);
  if (!pattern) return null;
  const ends = new Map<string, number>();
  for (const { 0: word, index } of text.matchAll(new RegExp(pattern, 'giu'))) {
    if (!ends.has(word.toLowerCase())) ends.set(word.toLowerCase(), index + word.length);
  }
  return ends.size > 0 ? Math.max(...ends.values()) : null;
}
