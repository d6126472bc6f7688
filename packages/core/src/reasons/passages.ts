const MAX_TEXT_LENGTH = 20_000;
/** About three lines of a terminal. */
const MAX_PASSAGE_LENGTH = 290;
/** A passage may run over by this much, rather than leave a scrap or cut a sentence. */
const SHORT_PASSAGE = 70;

const LIST_MARK = /^\s*(?:>\s*)*(?:[-*+•]\s+|(?=(?:\d{1,3}|[A-Da-d])[.)]\s))/;
const HEADING = /^\s*(?:#{1,6}\s+(.*)|\*\*([^*]+)\*\*:?\s*)$/;
/** A table's row, a rule, a client's directive or tag, or a line of JSON. */
const NOT_PROSE = /^\s*(?:\||::|[{}]|\[\s*[{"]|"[^"]*":|[-=_*─━]{3,}\s*$|<\/?[\w-]+>\s*$)/;
const FENCE = /^\s*(?:```|~~~)/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|etc)|^\W*\w{1,2})[.!?](?:\*\*|["”)])?\s+(?![a-z])|[。！？]/g;

/** A piece of a text that can be quoted alone. */
export interface Passage {
  text: string;
  /** The heading that it stands under. */
  heading: string;
  /** The opening of its list item, paragraph or section, which may be an option's label. */
  openings: string[];
  /** It is the first under its heading, or has a list mark or label of its own. */
  opens: boolean;
  /** How many passages come before it. */
  place: number;
  /** It is part of a list's item. */
  listed: boolean;
  /** It stands in a code block, as pasted output does. */
  pasted: boolean;
  cutBefore: boolean;
  cutAfter: boolean;
}

interface Block {
  start: number;
  end: number;
  heading: string;
  listed: boolean;
  pasted: boolean;
}

/** A text's paragraphs and list items, in pieces of whole sentences. Headings and tables are left out. */
export function passagesIn(whole: string): Passage[] {
  const text = whole.slice(0, MAX_TEXT_LENGTH);
  const passages: Passage[] = [];
  for (const { start, end, heading, listed, pasted } of blocksOf(text)) {
    const block = text.slice(start, end);
    const openings = [block.slice(0, 40), heading];
    for (const [i, piece] of piecesOf(block).entries()) {
      const opens = i === 0 && (passages.at(-1)?.heading !== heading || /^[*(]*(?:\S+ )?[A-Da-d1-9][.):*]/.test(block));
      passages.push({ ...piece, heading, openings, opens, listed, pasted, place: passages.length });
    }
  }
  return passages;
}

/** A short text, such as most prompts, as one passage. */
export function wholePassage(text: string): Passage | null {
  if (text.length > MAX_PASSAGE_LENGTH + SHORT_PASSAGE || text.trim() === '') return null;
  const plain = { heading: '', openings: [], listed: false, pasted: false, cutBefore: false, cutAfter: false };
  return { ...plain, text: text.trim(), opens: true, place: 0 };
}

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | null = null;
  let heading = '';
  let pasted = false;
  for (const { 0: line, index } of text.matchAll(/^.*$/gm)) {
    // Between CR and LF the pattern sees an empty line that isn't there.
    if (line === '' && text[index - 1] === '\r' && text[index] === '\n') continue;
    const fence = FENCE.test(line);
    if (fence) pasted = !pasted;
    const title = pasted ? null : HEADING.exec(line);
    // A bold line may be a whole statement, and is then worth quoting.
    const isTitle = title !== null && line.length < SHORT_PASSAGE;
    if (title) heading = title[1] ?? title[2] ?? '';
    const mark = pasted ? null : LIST_MARK.exec(line);
    if (fence || isTitle || line.trim() === '' || NOT_PROSE.test(line)) open = null;
    else if (open && !mark) open.end = index + line.length;
    else {
      const start = index + (mark?.[0].length ?? /^[\s#>]*/.exec(line)?.[0].length ?? 0);
      open = { start, end: index + line.length, heading, listed: mark !== null, pasted };
      blocks.push(open);
    }
  }
  return blocks;
}

function piecesOf(block: string): Pick<Passage, 'text' | 'cutBefore' | 'cutAfter'>[] {
  const pieces: Pick<Passage, 'text' | 'cutBefore' | 'cutAfter'>[] = [];
  const ends = block.length <= MAX_PASSAGE_LENGTH ? [] : [...block.matchAll(SENTENCE_END)].map(endOf);
  let cutBefore = false;
  for (let start = 0; start < block.length; ) {
    const limit = start + MAX_PASSAGE_LENGTH;
    const whole = block.length <= limit + SHORT_PASSAGE;
    const sentence = whole
      ? block.length
      : (ends.findLast((end) => end > limit - SHORT_PASSAGE * 2 && end <= limit) ??
        ends.findLast((end) => end > start && end <= limit + SHORT_PASSAGE));
    const end = sentence ?? breakBefore(block, start, limit);
    const text = block.slice(start, end).trim();
    if (text) pieces.push({ text, cutBefore, cutAfter: sentence === undefined });
    [start, cutBefore] = [end, sentence === undefined];
  }
  return pieces;
}

function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

/** Where to cut a sentence that is too long: at a line's end, a clause or a word, and never inside a character. */
function breakBefore(block: string, start: number, limit: number): number {
  for (const gap of ['\n', '; ', ': ', ', ', ' ']) {
    const at = block.lastIndexOf(gap, limit);
    if (at > (start + limit) / 2) return at + gap.length;
  }
  return /[\udc00-\udfff]/.test(block[limit] ?? '') ? limit - 1 : limit;
}
