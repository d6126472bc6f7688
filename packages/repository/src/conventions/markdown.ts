import { type Block, blanked } from '@throughline/core/conventions';
import MarkdownIt from 'markdown-it';

// Indented code is off: in plans, deep indentation is nearly always a carelessly nested list.
const parser = new MarkdownIt({ html: false }).disable(['inline', 'linkify', 'code', 'reference', 'text_join']);

const FRONT_MATTER = /^---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n){0,200}?---[ \t]*(?=\n|$)/;
const LABELLED_LINE = /^(?:\*\*)?(?:[A-Z][A-Z-]{0,30}\d[\d.]{0,12}(?:\*\*|:)|\d+\.\d+\.?(?:\*\*)? +[A-Z])/;

export function parseBlocks(source: string): Block[] {
  const front = FRONT_MATTER.exec(source)?.[0] ?? '';
  const blocks: Block[] = front
    ? [{ kind: 'paragraph', text: front.replace(/^---[ \t]+/, '---'), line: 1, depth: 0 }]
    : [];
  const tokens = parser.parse(blanked(front) + withoutComments(source.slice(front.length)), {});
  let lists = 0;
  const numbers: (number | null)[] = [];
  for (const [i, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + 1;
    const text = tokens[i + 1]?.content ?? '';
    const before = tokens[i - 1];
    if (token.type.endsWith('_list_open')) numbers[lists] = null;
    if (token.type === 'list_item_open' && token.info)
      numbers[lists] = Math.max(Number(token.info), (numbers[lists] ?? -1) + 1);
    const number = numbers[lists - 1] ?? null;
    if (token.type === 'list_item_open' || token.type === 'list_item_close') lists += token.nesting;
    else if (token.type === 'fence') blocks.push({ kind: 'fence', text: token.content, line: line + 1, depth: lists });
    else if (token.type === 'tr_open') blocks.push({ kind: 'row', text: '', line, depth: lists });
    else if (token.type === 'td_open' || token.type === 'th_open') {
      const row = blocks.at(-1);
      if (row) row.text += row.text === '' ? text : ` | ${text}`;
    } else if (token.type === 'heading_open' && !isRuledOff(token.markup, text))
      blocks.push({ kind: 'heading', text, line, depth: Number(token.tag.slice(1)) });
    else if (token.type === 'paragraph_open' && before?.type === 'list_item_open')
      blocks.push({ kind: 'item', text, line, depth: lists, ...(number === null ? {} : { number: String(number) }) });
    else if (token.type === 'paragraph_open' || token.type === 'heading_open')
      for (const block of paragraphs(text, line, lists)) blocks.push(block);
  }
  return blocks;
}

/** A paragraph with `---` right under it is a heading to Markdown, but seldom to its writer. */
function isRuledOff(markup: string, text: string): boolean {
  return markup === '-' && (text.includes('\n') || /^\*\*|\.$/.test(text));
}

/** Labelled lines with no blank line between them are one paragraph to Markdown, but several to a reader. */
function paragraphs(text: string, line: number, depth: number): Block[] {
  if (!LABELLED_LINE.test(text)) return [{ kind: 'paragraph', text, line, depth }];
  const blocks: Block[] = [];
  for (const [i, each] of text.split('\n').entries()) {
    const last = blocks.at(-1);
    if (last && !LABELLED_LINE.test(each.trimStart())) last.text += `\n${each}`;
    else blocks.push({ kind: 'paragraph', text: each.trimStart(), line: line + i, depth });
  }
  return blocks;
}

/** Templates keep their example requirements in comments. */
function withoutComments(text: string): string {
  let kept = '';
  let from = 0;
  for (const { index } of text.matchAll(/(?<!`)<!--/g)) {
    if (index < from) continue;
    const end = text.indexOf('-->', index);
    if (end < 0) break;
    kept += text.slice(from, index) + blanked(text.slice(index, end));
    from = end + 3;
  }
  return kept + text.slice(from);
}

/** Inline text as it reads, on one line. */
export function unmarked(text: string): string {
  return text
    .replace(/\[([^\][]{1,200})\]\([^()\s]{0,500}\)/g, '$1')
    .replace(/\*+|`/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
