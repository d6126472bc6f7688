import { findPaths } from '../citations/index.ts';

export type Place = ReturnType<typeof findPaths>[number];

const WORD = /[^\s`"'|;=()<>]+/g;
const FOLDER_OR_GLOB = /^(?:\.{0,2}\/)?(?:[\w.*@-]+\/)+[\w.*-]*$/;
const MAX_WORD_LENGTH = 400;

/** The files, folders and globs that a line may name, in order. */
export function placesIn(line: string): Place[] {
  // People put spaces in a brace list, and a path has none. Lengths stay as they are.
  const closed = line
    .replace(/<\/?files>/g, (tag) => ' '.repeat(tag.length))
    .replace(/\{[^{}]{1,300}\}\S*/g, (list) => list.replaceAll(', ', ',').padEnd(list.length));
  const files = findPaths(closed);
  const others = [...closed.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    if (word.length > MAX_WORD_LENGTH || !word.includes('/')) return [];
    if (files.some((file) => file.index >= index && file.index < index + word.length)) return [];
    const written = word.replace(/^\*\*(?!\/)|(?<!\/)\*\*[,.:]?$|\.\.\.$|[,.:]$/g, '');
    const [, before = '', choices = '', after = ''] = /^([^{]*)\{([^{}]*)\}(.*)$/.exec(written) ?? ['', written];
    return choices
      .split(',')
      .map((choice) => before + choice + after)
      .filter((text) => FOLDER_OR_GLOB.test(text) && !/\/\w+\.\w+$/.test(text) && /[a-z]/i.test(text))
      .map((text) => ({ text, index }));
  });
  return [...files, ...others].sort((a, b) => a.index - b.index);
}

/** `internal/auth` may be a folder, and so may `read/write`. Only the work can tell. */
export function isDoubtful(entry: string): boolean {
  return /\/[^/.*]+$/.test(entry) && !/file$/.test(entry);
}
