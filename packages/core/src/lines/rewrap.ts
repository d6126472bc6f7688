import { bareLine, lineKey, maskedKey } from './hash.ts';

/** Bounds on a line as an agent may have written it, before a formatter broke it up. */
const MAX_JOINED_LINES = 40;
export const MAX_LENGTH = 500;
/** For each line. A line of nothing but brackets could otherwise be cut at every one. */
const CUTS = 8;
/** Quotes and semicolons, which no hash covers, are no tokens. */
const TOKEN = /[^\s'"`;,.:=|&?()[\]{}<>]+|[^\s'"`;]/g;
/** What stands before a bracket that only wraps an expression, and so comes and goes with the line breaks. */
const BEFORE_WRAPPER =
  /^(?:[=>|&?:,([{]|return|yield|await|throw|if|elif|while|in|and|or|not|assert|import|with|else)$/;
const CLOSERS = ')]}>';

/** A stretch of the file's text that some edit wrote as one line. */
export interface Piece {
  key: number;
  text: string;
  /** The first and last of the given lines that it lies in. */
  first: number;
  last: number;
  /** It is a line whose secret was left out of its hash, so only its start is known to match. */
  masked: boolean;
}

interface Token {
  text: string;
  line: number;
  /** How unlikely it is to be the agent's: 1 for a comma before a closing bracket, 2 for other dressing. */
  dressing: 0 | 1 | 2;
}

/**
 * Cuts neighbouring lines into the pieces that edits wrote, however a formatter has since split or joined them.
 * Only hashes of the written lines are known, so it tries the places where a line could have ended, and takes the
 * cutting whose pieces are longest. What no piece covers comes back as lines, or their ends, with their own keys.
 */
export function rewrap(lines: readonly string[], written: ReadonlySet<number>): Piece[] {
  const tokens = tokensOf(lines);
  const best: ({ score: number; from: number; piece: Piece } | undefined)[] = [];
  let cuts = MAX_JOINED_LINES + CUTS * lines.length;
  for (let from = 0; from < tokens.length; from++) {
    if (from > 0 && !best[from]) continue;
    if (tokens[from - 1]?.line === tokens[from]?.line && cuts-- <= 0) continue;
    const score = best[from]?.score ?? 0;
    for (const [end, piece] of piecesFrom(tokens, from, written)) {
      const gain = written.has(piece.key) ? piece.text.length ** 2 : 0;
      if (score + gain > (best[end]?.score ?? -1)) best[end] = { score: score + gain, from, piece };
    }
  }
  const pieces: Piece[] = [];
  for (let step = best[tokens.length]; step; step = best[step.from]) pieces.push(step.piece);
  return pieces.reverse();
}

function* piecesFrom(tokens: readonly Token[], from: number, written: ReadonlySet<number>): Iterable<[number, Piece]> {
  const first = (tokens[from] as Token).line;
  const startsLine = tokens[from - 1]?.line !== first;
  // The same tokens, with ever more of the dressing left out.
  const spellings = ['', '', ''];
  let masked: Piece | null = null;
  for (let at = from; at < tokens.length; at++) {
    const { text, line: last, dressing } = tokens[at] as Token;
    for (let level = 0; level < 3; level++) if (dressing === 0 || level < dressing) spellings[level] += text;
    const spelt = spellings[0] as string;
    const endsLine = tokens[at + 1]?.line !== last;
    const isShort = spelt.length <= MAX_LENGTH;
    const piece = (as: string): Piece => {
      const bare = as.endsWith(',') ? as.slice(0, -1) : as;
      return { key: lineKey(bare), text: bare, first, last, masked: false };
    };
    if (startsLine && last === first && isShort && written.has(maskedKey(spelt)))
      masked = { key: maskedKey(spelt), text: spelt, first, last, masked: true };
    if (endsLine && last === first) yield [at + 1, masked ?? piece(spelt)];
    if (last > first && (!isShort || last - first >= MAX_JOINED_LINES)) return;
    // A written line that ends inside one of the file's is looked for only nearby, and takes its comma with it.
    if (!isShort || (!endsLine && (last > first + 1 || tokens[at + 1]?.text === ','))) continue;
    const guesses = [...new Set(spellings)];
    if (!endsLine && BEFORE_WRAPPER.test(text)) guesses.push(`${spelt}(`, `${spelt}{`);
    if (!startsLine && /^[=:]$/.test(tokens[from - 1]?.text ?? '')) guesses.push(`|${spelt}`);
    if (!startsLine && CLOSERS.includes(spelt.charAt(0))) guesses.push(`}${spelt}`, `)${spelt}`);
    const known = guesses.map(piece).find((each) => each.text !== '' && written.has(each.key));
    if (known) yield [at + 1, known];
  }
}

function tokensOf(lines: readonly string[]): Token[] {
  const tokens = lines.flatMap((text, line) =>
    (text.normalize('NFC').match(TOKEN) ?? []).map((text): Token => ({ text, line, dressing: 0 })),
  );
  const open: number[] = [];
  const dress = (...places: number[]): void => {
    for (const place of places) (tokens[place] as Token).dressing = 2;
  };
  for (const [i, token] of tokens.entries()) {
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    if (token.text === ',' && after && CLOSERS.includes(after.text)) token.dressing = 1;
    // The bar before a union's first member.
    if (token.text === '|' && before && before.line < token.line && '=:'.includes(before.text)) dress(i);
    if ('([{'.includes(token.text)) open.push(i);
    const start = ')]}'.includes(token.text) ? open.pop() : undefined;
    if (start === undefined || token.text === ']') continue;
    const lead = tokens[start - 1]?.text ?? '';
    const isBroken = tokens[start + 1]?.line !== tokens[start]?.line && before?.line !== token.line;
    const wraps = token.text === ')' ? BEFORE_WRAPPER.test(lead) : lead === '|' || lead === '>';
    const isLoneParameter = i === start + 2 && after?.text === '=' && tokens[i + 2]?.text === '>';
    if ((isBroken && wraps) || isLoneParameter) dress(start, i);
  }
  return tokens;
}

/** Whether two runs of lines differ only in where they break, and in the commas and brackets that go with that. */
export function differOnlyInWrapping(before: readonly string[], after: readonly string[]): boolean {
  const undressed = (lines: readonly string[]): string =>
    bareLine(
      tokensOf(lines)
        .map(({ text, dressing }) => (dressing || text === ',' ? '' : text))
        .join(''),
    );
  return undressed(before) === undressed(after);
}
