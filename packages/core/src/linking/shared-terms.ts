import type { DocumentPart } from '../records/index.ts';
import type { Definition } from './catalogue.ts';

const MIN_WORD = 4;
/** Enough to make `rename` and `renaming` one word, in most languages that put endings last. */
const STEM = 5;

const spansIn = (text: string): string[] => [...text.matchAll(/`([^`\n]{4,80})`/g)].map(([span]) => span);

/** By stem. `RenameDialog` is two words. */
function wordsIn(text: string): Map<string, string> {
  const words =
    text
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return new Map(words.filter(({ length }) => length >= MIN_WORD).map((word) => [word.slice(0, STEM), word]));
}

/** The share of the shorter text's words that the other has too. */
export function likeness(a: string, b: string): number {
  const [fewer, more] = [wordsIn(a), wordsIn(b)].sort((x, y) => x.size - y.size);
  return [...(fewer?.keys() ?? [])].filter((stem) => more?.has(stem)).length / (fewer?.size || 1);
}

/**
 * Of many requirements that a plan serves together, those that one task is about, with the terms that say so: a name in
 * code type, or two words of their titles, that no other of the requirements has.
 */
export function sharingTerms(task: DocumentPart, among: readonly Definition[]): Map<Definition, string> {
  const termsOf = ({ title, text }: DocumentPart): Map<string, string> =>
    new Map([...wordsIn(title), ...spansIn(text).map((span) => [span, span] as const)]);
  const own = termsOf(task);
  const theirs = among.map(({ part }) => termsOf(part));
  const found = new Map<Definition, string>();
  for (const [i, requirement] of among.entries()) {
    const shared = [...own].filter(([term]) => theirs.every((terms, j) => terms.has(term) === (i === j)));
    const span = shared.find(([term]) => term.startsWith('`'))?.[1];
    if (span ?? shared.length >= 2) found.set(requirement, span ?? shared.map(([, word]) => `"${word}"`).join(' and '));
  }
  return found;
}
