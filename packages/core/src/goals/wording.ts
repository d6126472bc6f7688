import { baseName } from '../paths/index.ts';
import { headingOf, MAX_TITLE_LENGTH } from './proposals.ts';
import { looksPasted, topicTerms } from './words.ts';

const ENOUGH_TERMS = 3;
const FILLER = /^(?:(?:ok(?:ay)?|so|now|then|well|hm+|yeah|yes|sorry|also|and|but|question|please)\b[\s,.:!]+)+/i;
/** A slash command before a whole sentence says how the work is to be done, and the sentence what it is. */
const LONG_COMMAND = /^\/[\w:-]+ +(?=(?:\S+ +){5})/;
const POLITE = /^(?:(?:can|could|would) you|let['’]?s) (?:please |maybe |also |now |just |first )*/i;

const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}+(?=[\s,]|$)/u, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** `ana/fix-empty-pack` reads "Fix empty pack". */
export function branchTitle(branch: string): string {
  const [kind, name] = [branch.split('/').at(-2), branch.slice(branch.lastIndexOf('/') + 1)];
  const words = name.replace(/(?<!\d)[-_]+|[-_]+(?!\d)/g, ' ').trim();
  return capitalised(/^(?:bug|hot)?fix$/.test(kind ?? '') && !/^fix/i.test(words) ? `fix ${words}` : words);
}

/** A prompt's own words: its heading if it has one, else its first sentences, less pleasantries and pasted output. */
export function requestTitle(prompt: string): string {
  const heading = headingOf(prompt);
  if (heading) return heading;
  const lines = prompt
    .slice(0, 4_000)
    .split('\n')
    .filter((line) => line.trim());
  const written = lines.filter((line) => !looksPasted(line) && !/^\s{2}|\\$/.test(line));
  const sentences = (written.length > 0 ? written : lines).flatMap((line) => line.trim().split(/(?<=[.!?。])\s+/));
  let title = '';
  for (const sentence of sentences) {
    const words = title ? sentence : plainly(sentence);
    const isWhole =
      topicTerms(title, ENOUGH_TERMS).length === ENOUGH_TERMS && !title.endsWith(':') && !/^[-*] /.test(words);
    if (title.length > MAX_TITLE_LENGTH || (isWhole && title.length + words.length >= MAX_TITLE_LENGTH)) break;
    title = `${title} ${words}`.trim();
  }
  return capitalised(title || prompt.trim());
}

/** "ok, can you take a look at the fares?" reads "take a look at the fares". */
function plainly(sentence: string): string {
  const question = sentence.replace(LONG_COMMAND, '').replace(FILLER, '');
  const request = question.replace(POLITE, '');
  return request === question ? question : request.replace(/\s*\?$/, '');
}

export function filesTitle(paths: readonly string[]): string {
  const names = [...new Set(paths.map(baseName))];
  if (names.length === 0) return 'A conversation that changed no file';
  return `Changes to ${names.slice(0, 2).join(', ')}${names.length > 2 ? ` and ${names.length - 2} more` : ''}`;
}
