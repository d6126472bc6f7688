import { baseName } from '../paths/index.ts';
import { capitalised, headingOf, MAX_TITLE_LENGTH } from './proposals.ts';
import { looksPasted, topicTerms } from './words.ts';

const ENOUGH_TERMS = 3;
const FILLER = /^(?:(?:ok(?:ay)?|so|now|then|well|hm+|yeah|yes|sorry|also|and|but|question|please)\b[\s,.:!]+)+/i;
/** A slash command before a whole sentence says how the work is to be done, and the sentence what it is. */
const LONG_COMMAND = /^\/[\w:-]+ +(?=(?:\S+ +){5})/;
const WISH = `(?:(?:can|could|would) you|let['’]?s|(?:I|we)(?:(?:['’]d| would) like| want| need) (?:you )?to) `;
const POLITE = new RegExp(`^${WISH}(?:please |maybe |also |now |just |first )*`, 'i');
/** "Take a look, I'd like to…" only leads up to the request. */
const LEAD_IN = new RegExp(`^(?:take a )?look\\b[^,]{0,60}, (?=${WISH})`, 'i');
const CHANGES =
  /^(?:(?:can|could) we )?(?:add|build|bump|change|create|delete|do|drop|expose|fix|implement|make|migrate|move|refactor|register|remove|rename|replace|run|split|support|switch|update|upgrade|write) (?!.{0,40}\b(?:it|this|that|them|these|those)\b)/i;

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
  const request = question.replace(POLITE, '').replace(LEAD_IN, '').replace(POLITE, '');
  return request === question ? question : request.replace(/\s*\?$/, '');
}

/** Whether a request names the change that it wants, where another tells of a symptom or asks a question. */
export const namesChange = (title: string): boolean => CHANGES.test(title);

export function filesTitle(paths: readonly string[]): string {
  const names = [...new Set(paths.map(baseName))];
  if (names.length === 0) return 'A conversation that changed no file';
  return `Changes to ${names.slice(0, 2).join(', ')}${names.length > 2 ? ` and ${names.length - 2} more` : ''}`;
}
