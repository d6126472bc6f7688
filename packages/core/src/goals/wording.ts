import { baseName } from '../paths/index.ts';
import { headingOf } from './proposals.ts';
import { looksPasted } from './words.ts';

const FILLER = /^(?:(?:ok(?:ay)?|so|now|then|well|hm+|yeah|yes|sorry|also|and|but|question|please)\b[\s,.:!]+)+/i;
const POLITE = /^(?:can|could|would) you (?:please |maybe |also |now |just )*/i;

const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}+(?=[\s,]|$)/u, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** `ana/fix-empty-pack` reads "Fix empty pack". */
export function branchTitle(branch: string): string {
  const [kind, name] = [branch.split('/').at(-2), branch.slice(branch.lastIndexOf('/') + 1)];
  const words = name.replace(/(?<!\d)[-_]+|[-_]+(?!\d)/g, ' ').trim();
  return capitalised(/^(?:bug|hot)?fix$/.test(kind ?? '') && !/^fix/i.test(words) ? `fix ${words}` : words);
}

/** A prompt's own words: its heading if it has one, else what is left without pleasantries and pasted output. */
export function requestTitle(prompt: string): string {
  const heading = headingOf(prompt);
  if (heading) return heading;
  const lines = prompt
    .slice(0, 4_000)
    .split('\n')
    .filter((line) => line.trim());
  const written = lines.filter((line) => !looksPasted(line) && !/^\s{2}|\\$/.test(line));
  const text = (written.length > 0 ? written : lines).join('\n').trim();
  const plain = text.replace(FILLER, '');
  const request = plain.replace(POLITE, '');
  return capitalised((request === plain ? plain : request.replace(/\s*\?(?=\s*$)/, '')) || text);
}

export function filesTitle(paths: readonly string[]): string {
  const names = [...new Set(paths.map(baseName))];
  if (names.length === 0) return 'A conversation that changed no file';
  return `Changes to ${names.slice(0, 2).join(', ')}${names.length > 2 ? ` and ${names.length - 2} more` : ''}`;
}
