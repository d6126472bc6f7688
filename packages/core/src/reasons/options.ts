import { type Passage, passagesIn } from './passages.ts';

/** A longer answer says what it wants in its own words. */
const MAX_ANSWER_LENGTH = 200;

/** "B.", "(b)", "2)", or a word and a label, as in "Option B:" or "Variante 2 –". */
const LABEL = /^[\s*_#(]*(?:([^\s\d*]{4,12}) )?([A-Da-d1-9])(?:[.):]|\*\*|\s+[-–—(]|$)/;
/** A capital or a digit that stands alone. A small "a" is a word, so a small letter must end the answer. */
const PICK = /(?<![\w'’./-])(?:[B-D1-9]|A(?! (?!please|and|then|but)[a-z]{3})|[a-d](?=\W*$))(?![\w'’/-]|\.\w)/g;

/** An answer that picks one number instead of the others, where "do 2" may only mean to do that one first. */
const EXCLUDES = /\b(?:go(?:ing)? (?:with|for)|option|prefer|pick|choose|instead)\b/i;
const TAKES_ALL = /\b(?:both|all|each)\b/i;

export type Choice = 'chosen' | 'rejected' | 'other';

/**
 * What a person's short answer made of each passage of a proposal. An item of a numbered list that wasn't picked may
 * be a later step or another finding, so it counts as rejected only if the labels or the answer say that it's a choice.
 */
export function choicesAmong(passages: readonly Passage[], answer: string): Map<Passage, Choice> {
  const picks = new Set(answer.length > MAX_ANSWER_LENGTH ? [] : answer.match(PICK)?.map((each) => each.toUpperCase()));
  const choices = new Map<Passage, Choice>();
  if (picks.size === 0) return choices;
  const lettered = [...picks].some((pick) => pick >= 'A');
  let previous = '';
  for (const passage of passages) {
    const labels = passage.openings.map((opening) => LABEL.exec(opening));
    const [, word, label] = labels.findLast((match) => match && (match[2] as string) >= 'A' === lettered) ?? [];
    if (!label) continue;
    // Where the numbers start again, the earlier list held steps or findings, and the answer is to the last one.
    if (!lettered && label < previous) choices.clear();
    previous = label;
    const isAlternative = lettered || EXCLUDES.test(answer) || /^(?:op|alt|vari|approach)/i.test(word ?? '');
    choices.set(passage, picks.has(label.toUpperCase()) ? 'chosen' : isAlternative ? 'rejected' : 'other');
  }
  return [...choices.values()].includes('chosen') ? choices : new Map();
}

/** The passages of lettered options. Where no answer picked one by its label, any of them may have been passed over. */
export function undecidedAmong(passages: readonly Passage[], answer: string): Passage[] {
  const letterOf = ({ openings }: Passage): string | undefined =>
    openings.map((opening) => LABEL.exec(opening)?.[2]).find((label) => label && label >= 'A');
  const options = TAKES_ALL.test(answer) ? [] : passages.filter(letterOf);
  return new Set(options.map(letterOf)).size > 1 ? options : [];
}

export function picksAnOption(proposal: string, answer: string): boolean {
  return (
    answer.length <= MAX_ANSWER_LENGTH &&
    answer.search(PICK) >= 0 &&
    choicesAmong(passagesIn(proposal), answer).size > 0
  );
}
