import { repositoryPath } from '../paths/index.ts';

/** Further words are left out. */
const MAX_WORDS = 20;

/** What someone typed. */
export interface Sought {
  /** As it was typed, without a line number. */
  given: string;
  /** That, folded as the index's labels are. */
  text: string;
  words: string[];
  line: number | null;
}

export const fold = (text: string): string => text.normalize('NFC').toLowerCase();

export function asWords(typed: string): Sought {
  const given = typed.trim();
  const text = fold(given);
  return { given, text, words: [...new Set(text.split(/[\s/#]+/).filter(Boolean))].slice(0, MAX_WORDS), line: null };
}

/** Takes a path as editors, stack traces and code hosts write it: `./a.ts:12`, `a.ts:12:5`, `a.ts:12-20`, `a.ts#L12`. */
export function asPath(typed: string, root: string | undefined): Sought {
  const [, name = '', digits] = /^(.*?)(?:(?::|#L)([1-9]\d{0,8})(?:[:-]L?\d+)?)?:?$/s.exec(typed.trim()) ?? [];
  return { ...asWords(repositoryPath(name, root) ?? name), line: digits ? Number(digits) : null };
}

export const EXACT = 0;
/** A file's name, typed without its extension. */
export const NEARLY_EXACT = 1;

const isLetter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

/** 0 where a name has this as a whole word, 1 as the start of one, 2 inside one, and 3 not at all. */
function wordDistance(word: string, name: string): number {
  let best = 3;
  for (let at = name.indexOf(word); at >= 0 && best > 0; at = name.indexOf(word, at + 1)) {
    best = Math.min(best, isLetter(name[at - 1]) ? 2 : isLetter(name[at + word.length]) ? 1 : 0);
  }
  return best;
}

/** For something that holds every word somewhere: how well its folded name alone does. */
export function distanceOf({ text, words }: Sought, name: string): number {
  if (words.length === 0) return NEARLY_EXACT + 1;
  if (name === text) return EXACT;
  return NEARLY_EXACT + 1 + words.reduce((sum, word) => sum + wordDistance(word, name), 0) / words.length;
}

export const holdsAll = ({ words }: Sought, folded: string): boolean => words.every((word) => folded.includes(word));
