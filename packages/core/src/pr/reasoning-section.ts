import type { Reason } from '../reasons/index.ts';
import { gist } from '../text/index.ts';
import type { Facts } from './facts.ts';
import { firstItems, MAX_TEXT, prose } from './markdown.ts';
import type { Story } from './stories.ts';

/** The specification's limit. */
const MAX_WORDS = 500;
const MOST_REASONS = 3;
const MOST_COMMITS = 8;
/** Talk with the person at the keyboard, and sentences that lean on others, mean nothing to a reviewer. */
const CONVERSATION =
  /\b(?:you|your|yours|let me|I['’](?:ll|m))\b|[?:]$|^(?:\d+\.\s|(?:yes|no|good|right|correct|okay|ok|so|that|but|and)\b)/i;
/** What a last colon announced is left out, and so is its sentence. */
const ANNOUNCEMENT = /(?:^|(?<=[.!?]) )(?:(?![.!?] ).)*:$/;
/** A squash merge keeps its commits' trailers in the middle of its message. */
const TRAILER = /^\w+(?:-\w+)+: /;
/** Where a commit has stated the problem, plans and passing remarks add more noise than reason. */
const SETTLED: readonly Reason['kind'][] = ['asked', 'rejected', 'reported', 'committed'];

const LABELS: Partial<Record<Reason['kind'], string>> = {
  asked: 'Asked',
  rejected: 'Not chosen',
  prompted_by: 'Prompted by',
};

/** For each goal: the problem, what changed, and why. Every word of it is quoted. */
export function reasoningSection({ title, stories, level }: Facts, most: number): string[] {
  const told: string[] = [];
  const left: string[] = [];
  let words = 0;
  for (const [i, story] of stories.entries()) {
    const blocks = storyBlocks(story, i === 0, i > 0 || (story.title !== title && story.headline !== title), most);
    words += blocks.join(' ').split(/\s+/).length;
    if (i === 0 || (words <= MAX_WORDS && i < most)) told.push(...blocks);
    else left.push(prose(story.title ?? 'Logged steps'));
  }
  const none = level === 'lineage' ? 'Reasoning is not shared at this level.' : 'No reasoning was recorded.';
  return [
    '### Reasoning Summary',
    ...(told.length > 0 ? told : [none]),
    left.length > 0 ? ['**Also:**', ...firstItems(left, Math.min(most, 12))].join('\n') : '',
  ];
}

function storyBlocks(story: Story, isFirst: boolean, isTitled: boolean, most: number): string[] {
  const { title, request, main, commits } = story;
  const problem = opening(main?.body ?? '', isFirst ? 2 : 1, story.isOutdated);
  const said = [request ?? '', problem.length > 0 ? main?.body : ''].join(' ').replace(/\s+/g, ' ');
  const reasons = story.reasons
    .map(standingAlone)
    .filter(({ text }) => !story.isOutdated(text))
    .filter(({ text }) => !said.includes(text.replace(/\s+/g, ' ')))
    .filter(({ role, text }) => role !== 'agent' || !CONVERSATION.test(text))
    .filter(({ kind }) => problem.length === 0 || SETTLED.includes(kind))
    .slice(0, Math.min(most, isFirst ? MOST_REASONS : MOST_REASONS - 1));
  const subjects = commits.map(({ commit }) => commit.subject);
  const changes = subjects.length === 1 && subjects[0] === title ? [] : subjects.map(prose);
  return [
    title && isTitled ? `**${prose(gist(title, 120))}**` : '',
    request ? `Asked: ${prose(gist(request, 300))}` : '',
    ...problem,
    changes.length > 0 ? ['What changed:', ...firstItems(changes, Math.min(most, MOST_COMMITS))].join('\n') : '',
    reasons.length > 0 ? ['Why:', ...reasons.map((reason) => `- ${quoted(reason)}`)].join('\n') : '',
  ].filter(Boolean);
}

/** A proposal is read here without the list that numbered its options. */
function standingAlone(reason: Reason): Reason {
  if (reason.kind !== 'proposed' && reason.kind !== 'rejected') return reason;
  return { ...reason, text: reason.text.replace(/^\d\. /, '').replace(ANNOUNCEMENT, '') || reason.text };
}

/** A commit's message states the problem first. A paragraph that ends in a colon brings its list. */
function opening(body: string, most: number, isOutdated: Story['isOutdated']): string[] {
  // A list may have empty lines between its items.
  const paragraphs = body
    .replace(/(?<=[^:\s])\n\s*\n(?= *(?:[-*]|\d+\.) )/g, (gap, at: number) =>
      endsInItem(body.slice(0, at)) ? '\n' : gap,
    )
    .split(/\n\s*\n|(?<=:)\n(?=\s*(?:[-*]|\d+\.) )/);
  const blocks: string[] = [];
  for (const [i, paragraph] of paragraphs.entries()) {
    const [first = '', ...items] = paragraph.split(/^\s*(?:[-*]|\d+\.) /m);
    const isList = first === '' && items.length > 0 && paragraphs[i - 1]?.endsWith(':');
    if (isList)
      blocks.push(firstItems(items.filter((item) => !isOutdated(item)).map(sentences), MOST_COMMITS).join('\n'));
    else if (i >= most || items.length > 0 || !/^\S/.test(paragraph)) break;
    else if (!isOutdated(paragraph) && !TRAILER.test(paragraph)) blocks.push(sentences(paragraph));
  }
  const last = blocks.pop()?.replace(ANNOUNCEMENT, '');
  return last ? [...blocks, last] : blocks;
}

function endsInItem(text: string): boolean {
  return /^\s*(?:[-*]|\d+\.) /.test(text.slice(text.lastIndexOf('\n\n') + 1));
}

/** A long paragraph is cut after a sentence. */
function sentences(paragraph: string): string {
  const line = paragraph.replace(/\s+/g, ' ').trim();
  return prose(line.length > MAX_TEXT ? (/^.*[.!?](?= )/.exec(line.slice(0, MAX_TEXT))?.[0] ?? line) : line);
}

export function quoted({ kind, text, cutBefore, cutAfter }: Reason): string {
  const words = `${cutBefore ? '…' : ''}${prose(text.replace(/(`[^`]*`)|\*\*/g, '$1'))}${cutAfter ? '…' : ''}`;
  return LABELS[kind] ? `${LABELS[kind]}: ${words}` : words;
}
