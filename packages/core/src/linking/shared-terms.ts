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
 * Of several requirements that a plan serves together, those that one task is about, with the terms that say so. Only
 * terms that no other of the requirements has count: its id, a name in code type, or enough of the words of its title.
 */
export function sharingTerms(task: DocumentPart, among: readonly Definition[]): Map<Definition, string> {
  const keyed = among.filter(
    ({ part }) => /^\D.*\d$/.test(part.key) && task.title.split(/[^\w.-]+/).includes(part.key),
  );
  if (keyed.length > 0) return new Map(keyed.map((requirement) => [requirement, `"${requirement.part.key}"`]));
  // A title's first word is a verb that most tasks have.
  const [titled, worded] = [wordsIn(task.title.replace(/^\S+/, '')), wordsIn(`${task.title} ${task.text}`)];
  const theirs = among.map(
    ({ part }) => new Map([...wordsIn(part.title), ...spansIn(part.text).map((span) => [span, span] as const)]),
  );
  const found = new Map<Definition, string>();
  for (const [i, requirement] of among.entries()) {
    const own = [...(theirs[i] ?? [])].filter(([term]) => theirs.every((terms, j) => i === j || !terms.has(term)));
    const span = own.find(([term]) => term.startsWith('`') && task.text.includes(term))?.[1];
    const words = own.filter(([term]) => !term.startsWith('`'));
    const shared = words.filter(([stem]) => worded.has(stem));
    const inTitle = words.filter(([stem]) => titled.has(stem)).length;
    const isAbout = inTitle >= 2 || (inTitle === 1 && shared.length >= Math.max(2, words.length / 2));
    if (span ?? isAbout)
      found.set(
        requirement,
        span ??
          shared
            .slice(0, 3)
            .map(([, word]) => `"${word}"`)
            .join(', '),
      );
  }
  return found;
}
