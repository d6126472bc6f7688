import type { FileDiff, LineSpan } from '../ports/index.ts';
import type { Clue } from './topic.ts';

const COMMENT = /^\s*(?:\/\/|#|\/?\*|--|"""|<!--)/;
const NEARBY_LINES = 6;
const MAX_LINES = 60;
const MAX_LINE_LENGTH = 300;
/** How far up the start of a function is looked for. */
const MAX_BODY_LINES = 400;

/** What some lines are about: their own words, their function's name and comment, and the lines written with them. */
export function codeClues(path: string, lines: readonly string[], asked: LineSpan, written: LineSpan = asked): Clue[] {
  const text = (start: number, end: number): string =>
    lines
      .slice(Math.max(0, start - 1), Math.min(end, start + MAX_LINES))
      .map((line) => line.slice(0, MAX_LINE_LENGTH))
      .join('\n');
  const near = text(
    Math.max(written.startLine, asked.startLine - NEARBY_LINES),
    Math.min(written.endLine, asked.endLine + NEARBY_LINES),
  );
  const heads = enclosingLines(lines, asked.startLine).map((line): Clue => {
    let first = line;
    while (first > 1 && line - first < NEARBY_LINES * 2 && COMMENT.test(lines[first - 2] ?? '')) first--;
    // A function that was there before says where the change is, more than what it is for.
    return [text(first, line), line >= written.startLine ? 0.8 : 0.4];
  });
  return [[text(asked.startLine, asked.endLine), 1], [near, 0.6], ...heads, [path.replace(/^.*\/|\.\w+$/g, ''), 0.3]];
}

/** The two outermost lines that a line is indented under, or the line itself at the top level. It suits any language. */
function enclosingLines(lines: readonly string[], line: number): number[] {
  const found: number[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = line; at >= Math.max(1, line - MAX_BODY_LINES) && depth > 0; at--) {
    const text = lines[at - 1] ?? '';
    const indent = text.search(/\S/);
    if (indent < 0 || indent >= depth || (at < line && (COMMENT.test(text) || /^\s*[)\]}]/.test(text)))) continue;
    depth = indent;
    found.unshift(at);
  }
  return found.slice(0, 2);
}

/** What a whole file is about: its name, and the lines that stand at its left margin. */
export function fileClues(path: string, lines: readonly string[] = []): Clue[] {
  const outline = lines.filter((line) => /^\S/.test(line)).slice(0, MAX_LINES);
  return [
    [
      path
        .replace(/\.\w+$/, '')
        .split('/')
        .slice(-2)
        .join(' '),
      1,
    ],
    [outline.map((line) => line.slice(0, MAX_LINE_LENGTH)).join('\n'), 0.8],
  ];
}

/** What a diff is about: the names of its files, and the first lines that it adds to each. */
export function diffClues(files: readonly FileDiff[]): Clue[] {
  const each = Math.ceil(MAX_LINES / files.length);
  const added = files.flatMap(({ hunks }) =>
    hunks
      .flat()
      .filter((line) => line.added && /\w/.test(line.text))
      .slice(0, each),
  );
  return [
    [files.map(({ path }) => path.replace(/^.*\/|\.\w+$/g, '')).join(' '), 0.5],
    [added.map(({ text }) => text.slice(0, MAX_LINE_LENGTH)).join('\n'), 1],
  ];
}
