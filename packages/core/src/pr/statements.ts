const MAX_TEXT_LENGTH = 20_000;
const MAX_WORDS = 55;
const MAX_LENGTH = 380;

const LIST_ITEM = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+/;
/** A heading, a table's row, a quotation, a client's directive, or a line of JSON. */
const NOT_PROSE = /^\s*(?:#{1,6}\s|\||>|::|[{}]|\[\s*[{"]|"[^"]*":|\*\*[^*]+\*\*:?\s*$)/;
/** A sentence that starts so can't be read without the one before it. */
const LEANS_BACK = /^(?:This|That|These|Those|It|They|So|But|Instead|Otherwise|Which|Both|Therefore|However)\b/;
const SENTENCE_END = /(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+(?=[^\p{Ll}])|(?<=[。！？])/u;

export interface Statement {
  text: string;
  listed: boolean;
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

/** An agent's text as pieces that can each be quoted alone, without its code blocks, tables and emphasis. */
export function statementsIn(text: string): Statement[] {
  return paragraphsOf(text.slice(0, MAX_TEXT_LENGTH)).flatMap(({ text: paragraph, listed }) => {
    const pieces: string[] = [];
    for (const sentence of withoutMarkup(paragraph).split(SENTENCE_END)) {
      const joined = `${pieces.at(-1)} ${sentence}`;
      const continues = pieces.length > 0 && ((listed && pieces.length === 1) || LEANS_BACK.test(sentence));
      if (continues && wordCount(joined) <= MAX_WORDS && joined.length <= MAX_LENGTH)
        pieces[pieces.length - 1] = joined;
      else pieces.push(sentence);
    }
    return pieces.filter(Boolean).map((piece) => ({ text: shortened(piece), listed }));
  });
}

export function leansBack(text: string): boolean {
  return LEANS_BACK.test(text);
}

function paragraphsOf(text: string): Statement[] {
  const paragraphs: Statement[] = [];
  let open: Statement | null = null;
  let fenced = false;
  for (const line of text.split(/\r?\n/)) {
    const fence = /^\s*(?:```|~~~)/.test(line);
    if (fence) fenced = !fenced;
    if (fence || fenced || line.trim() === '' || NOT_PROSE.test(line)) open = null;
    else if (open && !LIST_ITEM.test(line)) open.text += ` ${line.trim()}`;
    else {
      open = { text: line.replace(LIST_ITEM, '').trim(), listed: LIST_ITEM.test(line) };
      paragraphs.push(open);
    }
  }
  return paragraphs;
}

function withoutMarkup(paragraph: string): string {
  return paragraph
    .replace(/\s+/g, ' ')
    .replace(/\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, '$1')
    .split(/(`[^`]*`)/)
    .map((part, i) =>
      i % 2 === 1 ? part : part.replace(/\*\*|[✅❌✓✔]/gu, '').replace(/(?<!\w)\*(\w[^*]{0,80})\*(?!\w)/g, '$1'),
    )
    .join('')
    .trim();
}

function shortened(piece: string): string {
  const words = piece.split(' ');
  if (words.length <= MAX_WORDS && piece.length <= MAX_LENGTH) return piece;
  const start = words.slice(0, MAX_WORDS).join(' ').slice(0, MAX_LENGTH);
  const clause = Math.max(start.lastIndexOf(', '), start.lastIndexOf('; '), start.lastIndexOf(' — '));
  return `${clause > start.length / 2 ? start.slice(0, clause) : start.replace(/[\ud800-\udbff]$/, '')}…`;
}
