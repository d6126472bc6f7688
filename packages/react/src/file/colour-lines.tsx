import { normalizeTokens, Prism } from 'prism-react-renderer';
import type { ReactNode } from 'react';

const LANGUAGES: Record<string, string> = {
  mjs: 'js',
  cjs: 'js',
  mts: 'ts',
  cts: 'ts',
  rs: 'rust',
  h: 'c',
  cc: 'cpp',
  hpp: 'cpp',
  java: 'clike',
  cs: 'clike',
};

/** Past these a grammar's patterns could hold up the page, so the text stays plain. */
const LONGEST_TEXT = 200_000;
const LONGEST_LINE = 1_000;

/** Each line with its syntax marked, or null to leave the text as it is. */
export function colourLines(path: string, lines: string[]): ReactNode[] | null {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase();
  const grammar = Prism.languages[LANGUAGES[extension] ?? extension];
  const text = lines.join('\n');
  if (typeof grammar !== 'object' || text.length > LONGEST_TEXT) return null;
  // Prism ends a line at a lone carriage return, and git doesn't.
  if (lines.some((line) => line.length > LONGEST_LINE || line.includes('\r'))) return null;
  return normalizeTokens(Prism.tokenize(text, grammar)).map((tokens) =>
    tokens.map(({ types, content, empty }, i) => {
      if (empty) return null;
      return (
        <span key={i} data-token={types.at(-1)}>
          {content}
        </span>
      );
    }),
  );
}
