import type { Surroundings } from './surroundings.ts';

const QUOTED_WORDS = 7;
const RETELLS =
  /\b(?:the user|user['’]s (?:request|message|question)|you (?:asked|said|wanted|mentioned)|I was (?:asked|told))\b/i;

function phrases(text: string): string[] {
  const words = text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}_]+/gu) ?? [];
  return words.slice(QUOTED_WORDS - 1).map((_, i) => words.slice(i, i + QUOTED_WORDS).join(' '));
}

/** Returns a test for words of an agent that quote or retell a prompt, and so would give it away. */
export function promptGuard(prompts: readonly string[]): (text: string) => boolean {
  const known = new Set(prompts.flatMap(phrases));
  return (text) => RETELLS.test(text) || phrases(text).some((phrase) => known.has(phrase));
}

/** The texts around a step that are as private as a prompt, whether or not they could be quoted themselves. */
export function privateWordsIn({ step, before, after, prompts, laterPrompts, known }: Surroundings): string[] {
  return [step, ...before, ...after, ...prompts, ...laterPrompts, ...known.values()].flatMap((each) => [
    each.prompt ?? '',
    ...[...each.briefs, ...each.review_comments].map(({ text }) => text),
    ...each.answers.map(({ answer }) => answer),
  ]);
}
