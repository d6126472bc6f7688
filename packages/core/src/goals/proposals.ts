import type { TraceRecord } from '../records/index.ts';
import { gist } from '../text/index.ts';

/** A reply shorter than this is a question or an acknowledgement, and no design. */
export const MIN_PROPOSAL_LENGTH = 200;
export const MAX_TITLE_LENGTH = 100;
const PROPOSES =
  /\b(?:I['’]d|I would|recommend\w*|propose|suggest|the (?:\w+ )?(?:fix|plan|approach) (?:is|would)|want me to)\b/i;

/** What a step said to the person, without its thinking. */
export function spokenWords(trace: TraceRecord): string | null {
  return trace.narration ?? (trace.reasoning_source === 'thinking' ? null : trace.reasoning_text);
}

/** The plan in a prompt such as "Implement this plan:", followed by the plan with its heading. */
export function planInPrompt(prompt: string | null): string | null {
  const start = /^# \S/m.exec(prompt?.slice(0, 200) ?? '')?.index;
  if (prompt === null || start === undefined) return null;
  const plan = prompt.slice(start);
  const introduced = /\bpl[aá]n|计划|計画|план/i.test(prompt.slice(0, start + 60));
  return introduced && /^##+ /m.test(plan) ? plan : null;
}

/** The words of a plan or proposal, from the step that holds it. They are private where they are from its prompt. */
export function proposalText(trace: TraceRecord): { text: string; fromPrompt: boolean } | null {
  const pasted = trace.plan === null ? planInPrompt(trace.prompt) : null;
  const text = trace.plan ?? pasted ?? spokenWords(trace);
  return text === null ? null : { text, fromPrompt: pasted !== null };
}

/** A text's own title: the top-level heading that it starts with. */
export function headingOf(text: string | null): string | null {
  const heading = /^# +(.+)/m.exec(text?.slice(0, 300) ?? '')?.[1];
  const name = heading?.replace(/^(?:implementation )?plan\b\s*(?:[:–—-]\s*|$)/i, '').trim();
  return name ? gist(name, MAX_TITLE_LENGTH) : null;
}

/** The sentences that a reply starts with, without Markdown. */
function sentencesOf(text: string): string[] {
  return text
    .slice(0, 6_000)
    .replace(/```[\s\S]*?(?:```|$)/g, '\n')
    .replace(/\[([^\]\n]*)\]\([^)\n]*\)/g, '$1')
    .replace(/\*\*|`/g, '')
    .replace(/^[|{].*/gm, '')
    .split(/\n+|(?<=[.!?。])\s+(?!\p{Ll})/u)
    .map((sentence) => sentence.replace(/^[\s#>*-]+|^\d+\.\s*/, '').trim());
}

const saysSomething = (sentence: string): boolean => sentence.length >= 35 && !sentence.endsWith(':');

/** The first sentence of a reply that says something. */
export function leadOf(text: string): string | null {
  const sentences = sentencesOf(text);
  const lead = sentences.find(saysSomething) ?? sentences.find(Boolean);
  return lead ? gist(lead, MAX_TITLE_LENGTH) : null;
}

const REPORT =
  /^(?:I(?:['’]ve| have)? )?((?:added|built|bumped|changed|connected|created|documented|dropped|extracted|fixed|generated|implemented|logged|migrated|moved|refactored|removed|renamed|replaced|rewrote|switched|updated|wrote) \w.*|.{3,40} now \w{3,}s (?!this\b).*)/i;

export const isReport = (sentence: string): boolean => REPORT.test(sentence);

/** The first sentence of a closing reply that says what was changed. */
export function reportOf(text: string): string | null {
  const told = sentencesOf(text).find((sentence) => sentence.length >= 35 && isReport(sentence));
  const report = REPORT.exec(told ?? '')?.[1]?.replace(/(?: (?:so|it|now|to|covering|with))*:$/, '');
  return report ? gist(capitalised(report), MAX_TITLE_LENGTH) : null;
}

export const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}+(?=[\s,]|$)/u, (word) => word.charAt(0).toUpperCase() + word.slice(1));

/** What to call a plan or proposal: its heading, else the sentence that proposes, else its first. */
export function proposalTitle(trace: TraceRecord): string | null {
  const text = proposalText(trace)?.text;
  if (!text) return null;
  const proposing = sentencesOf(text).find((sentence) => saysSomething(sentence) && PROPOSES.test(sentence));
  return headingOf(text) ?? (proposing ? gist(proposing, MAX_TITLE_LENGTH) : leadOf(text));
}
