import type { Cue } from '../records/index.ts';
import { stemOf, termsOf } from '../text/index.ts';

export const MAX_READ = 4_000;
/** A word is common if it starts as a common one does. */
const START = 6;
const IDENTIFIER = /[A-Za-z][\w./-]*(?:[a-z][A-Z]|[A-Za-z][_-]\w|\.[a-z]{2,4}\b)\w*/g;

const startsOf = (words: string): Set<string> => new Set(words.split(/\s+/).map((word) => word.slice(0, START)));

/** Words that any two messages share, whatever they are about. */
const COMMON =
  startsOf(`about actually after again against already also always another anything are back based because been
  before being better between both but can cannot case change check code could current did does doesn doing done each
  either else even every everything file files first fine for from get gets give going good got great had has have help
  here how https into its just keep know left let lets like likely line lines look looks made make makes many maybe mean
  means might more most much need needed needs new next not nothing now off okay once one only other our out over please
  probably question rather really right same say see seem seems should since some something sorry still such sure take
  than thank thanks that the their them then there these they thing things think this those through too try two under
  until use used uses using very want wants was way well were what when where whether which while who why will with
  without wonder work works would yeah yes yet you your and all any add added run com don isn`);

/** Asking for something to be done to the work at hand, rather than for new work. */
const UPKEEP =
  /\b(?:comm?it\w*|push|pr|prs|pull request|ship|merge[d]?|rebase|conflicts?|squash|am+end|lint\w*|ci|review\w*|comments?|findings?|severity|feedback|simplify|fail(?:s|ing|ures?)?|still|again|revert|(?:high|medium|low):)(?!\.?\w)/i;
const ASSENT =
  /^\W*(?:(?:ok(?:ay)?|then|so|well|and)\b\W*)*(?:y(?:es|eah?|ep|up)|sure|agreed|sounds|(?:just )?keep going|continue|carry on|go(?=\W*$|[,.!]| (?:ahead|on|for|with|please|and)\b)|do\b(?! (?:you|we|i)\b)|let['’]?s|lets|please do|option|(?:fix|apply|implement) (?:it|that|this|them|all|both)|can we (?:just )?(?:do|implement)|[\da-d]\b|s[ií]\b|oui|ja\b|sim\b|да|好|是|はい|네)/i;
const CHANGE_OF_SUBJECT =
  /^.{0,30}\b(?:(?:different|another|other|new|separate) (?:question|topic|thing|task|issue)|next (?:thing|task|up)|what['’]?s next|unrelated|moving on)\b/i;

/** The words that say what a text is about, most frequent first. An identifier is kept whole, and marked with `=`. */
export function topicTerms(text: string, max: number): string[] {
  const read = text.slice(0, MAX_READ);
  const counts = new Map<string, number>();
  const count = (term: string): void => void counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const word of read.split(/[^\w./-]+/))
    for (const name of word.slice(-100).match(IDENTIFIER) ?? [])
      count(`=${name.slice(name.lastIndexOf('/') + 1).toLowerCase()}`);
  const terms = termsOf(read);
  for (const [i, term] of terms.entries()) {
    // In a script without spaces each character is a term, and two in a row make something like a word.
    const next = terms[i + 1] ?? '';
    if (isIdeograph(term) && isIdeograph(next)) count(term + next);
    else if (term.length > 2 && !/^\d/.test(term) && !COMMON.has(term.slice(0, START))) count(stemOf(term));
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, max)
    .map(([term]) => term);
}

const isIdeograph = (term: string): boolean => term.length === 1 && term >= '\u0e00';

export function cuesOf(prompt: string): Cue[] {
  const start = prompt.trimStart().slice(0, 200);
  const isPasted = looksPasted(start.split('\n', 1)[0] ?? '');
  const cues: [Cue, boolean][] = [
    ['assent', !isPasted && ASSENT.test(start)],
    ['upkeep', UPKEEP.test(start)],
    ['change-of-subject', CHANGE_OF_SUBJECT.test(start)],
    ['command', /^\/[\w:-]+(?:\s|$)/.test(start)],
    ['pasted', isPasted],
  ];
  return cues.flatMap(([cue, holds]) => (holds ? cue : []));
}

/** Whether a line is a terminal's or a log's, and not something that a person wrote. */
export function looksPasted(line: string): boolean {
  if (/^\s*(?:[❯$>%{[]|```|={3}|-{3}|\d\d:\d\d|\w+=\S|(?:error|panic|fatal|warning):)/i.test(line)) return true;
  const words = line.split(/\s+/).filter(Boolean);
  const odd = words.filter((word) => /[=|<>{}[\]\\❯→│]|^--?\w|\d[:.]\d/.test(word));
  return odd.length * 3 > words.length;
}

/** Whether a reply leaves the person something to choose or to agree to. */
export function offersSomething(reply: string): boolean {
  return /[?？]/.test(reply.slice(-400)) || (reply.match(/^\W{0,6}(?:option )?[1-4a-d][.):]/gim) ?? []).length > 1;
}

/** The share of the first list that is also in the second. An identifier counts double. */
export function shareIn(terms: readonly string[], others: ReadonlySet<string>): number {
  const weight = (all: readonly string[]): number => all.reduce((sum, term) => sum + (term[0] === '=' ? 2 : 1), 0);
  return terms.length === 0 ? 0 : weight(terms.filter((term) => others.has(term))) / weight(terms);
}
