import { gist } from '../text/index.ts';

export const MAX_TEXT = 400;
const INVISIBLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** A code host finds mentions, references and addresses in the rendered text, so an escape doesn't hide them. */
const BREAK = '\u200b';

function oneLine(value: string): string {
  const line = value
    .slice(0, MAX_TEXT * 4)
    .replace(INVISIBLE, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
}

/** Also in code spans: a squash merge makes the description a commit message, where there are none. */
function withoutReferences(line: string): string {
  return line.replace(/(#|\bGH-|\/(?:issues|pull)\/)(?=\d)/gi, `$1${BREAK}`);
}

function escaped(line: string): string {
  return withoutReferences(line)
    .replace(/[\\`*[\]|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
    .replace(/@|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}

/** At the start of a list item, these would begin another block. */
function withoutBlockMark(markdown: string): string {
  return markdown.replace(/^[-+=]/, '\\$&').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Recorded text on one line, which can't add markup, mention a person, close an issue or break a table. */
export function text(value: string): string {
  return withoutBlockMark(escaped(oneLine(value)));
}

function span(line: string, unsafe = /[`|<]/): string {
  if (line.trim() === '' || unsafe.test(line)) return escaped(line);
  return `\`${withoutReferences(line).replace(/(?<![\w/])@/g, `@${BREAK}`)}\``;
}

/** A path or a command. One that a code span can't hold safely is given as text. */
export function code(value: string): string {
  return withoutBlockMark(span(oneLine(value)));
}

/** As `code`, outside a table, where a pipe does no harm. */
export function command(value: string): string {
  return withoutBlockMark(span(oneLine(value), /[`<]/));
}

/** As `text`, keeping the writer's code spans. */
export function prose(value: string): string {
  // Spans that touch would run their backticks together.
  const parts = oneLine(value).split(/(?<!`)`([^`]+)`(?!`)/);
  return withoutBlockMark(parts.map((part, i) => (i % 2 === 1 ? span(part) : escaped(part))).join(''));
}

/** A node's label in a Mermaid graph, where nothing can be escaped reliably. */
export function graphLabel(value: string): string {
  return withoutReferences(gist(value.replace(/[^\p{L}\p{M}\p{N}./_:,()-]+/gu, ' '), 48)) || '?';
}

/** The first items, and how many more there are. */
export function firstOf(items: readonly string[], most: number): string {
  const more = items.length > most ? [`and ${items.length - most} more`] : [];
  return [...items.slice(0, most), ...more].join(', ');
}

/** As `firstOf`, for a list's items. */
export function firstItems(items: readonly string[], most: number, indent = ''): string[] {
  const more = items.length > most ? [`… and ${items.length - most} more, left out for length`] : [];
  return [...items.slice(0, most), ...more].map((item) => `${indent}- ${item}`);
}
