import { findIds, idKey } from '../citations/index.ts';
import type { Context, LineSpan } from '../ports/index.ts';
import type { LinkClaim } from '../records/index.ts';

const COMMENT = /^\s*(?:\/\/|#(?![\w[!])|\/?\*|--|"""|<!--|;)/;
const DECORATOR = /^\s*(?:@|#\[)/;
const CLOSER = /^\s*[)\]}]/;
/** These hold many functions, written at many times for many reasons. */
const CONTAINER = /^\s*(?:[a-z]+(?:\(\w+\))? )*(?:class|impl|module|mod|namespace|object|trait|extension)\b/;
const PREAMBLE = /^\s*(?:$|#!|["']use |(?:package|import|from|use|using|require)\b|[)}]|\s\S)/;
/** In a longer function, a comment speaks only for the lines right under it. */
const MAX_SHORT_BODY = 40;
const MAX_REACH = 2_000;

export interface LinePlace {
  lines: readonly string[];
  spans: readonly LineSpan[];
  /** All of the file that the same work wrote. By default, `spans`. */
  written?: readonly LineSpan[];
}

/** The lines whose tags can speak for a line. Numbers count from 1. */
interface TagReach {
  /** Its function's comment, name and nearby body. */
  own: number[];
  /** The comments of its file and its class, which speak only for what was written with them. */
  shared: number[];
}

/** It goes by indentation, so it suits any language. */
function tagReach(lines: readonly string[], { startLine, endLine }: LineSpan): TagReach {
  const text = (line: number): string => lines[line - 1] ?? '';
  const indent = (line: number): number => text(line).search(/\S/);
  const isNote = (line: number): boolean => COMMENT.test(text(line)) || DECORATOR.test(text(line));
  const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const back = (from: number, holds: (line: number) => boolean): number => {
    let line = from;
    while (line > 1 && from - line < MAX_REACH && holds(line - 1)) line--;
    return line;
  };
  const on = (from: number, holds: (line: number) => boolean): number => {
    let line = from;
    while (line < lines.length && line - from < MAX_REACH && holds(line + 1)) line++;
    return line;
  };
  /** A head with the comments above it, and any that open its body as a docstring does. */
  const headOf = (line: number): number[] => {
    const opens = indent(line + 1) > indent(line) && /^\s*"""(?!.*""")/.test(text(line + 1));
    const end = opens
      ? on(line + 1, (next) => next === line + 2 || !text(next - 1).includes('"""'))
      : on(line, (next) => indent(next) > indent(line) && COMMENT.test(text(next)));
    return range(back(line, isNote), end);
  };

  const start = Math.min(on(startLine - 1, (line) => indent(line) < 0) + 1, lines.length);
  const own = range(startLine, endLine);
  const shared = range(
    1,
    on(0, (line) => COMMENT.test(text(line)) || PREAMBLE.test(text(line))),
  );
  const isInHeader = start <= shared.length;
  let depth = indent(start) + Number(CLOSER.test(text(start)));
  if (depth > 0)
    own.push(
      ...range(
        back(start, (line) => indent(line) >= depth),
        start,
      ),
    );
  else if (!isInHeader) own.push(...headOf(start));
  for (let head = start - 1; head >= Math.max(1, start - MAX_REACH) && depth > 0; head--) {
    if (indent(head) < 0 || indent(head) >= depth || isNote(head) || CLOSER.test(text(head))) continue;
    depth = indent(head);
    const end = on(head, (line) => indent(line) < 0 || indent(line) > depth || /^\s*\)/.test(text(line)));
    if (CONTAINER.test(text(head))) shared.push(...headOf(head));
    else
      own.push(
        ...headOf(head),
        ...(end - head <= MAX_SHORT_BODY && !/^\s*(?:describe|context|suite)\b/.test(text(head))
          ? range(head, end)
          : []),
      );
  }
  return { own, shared };
}

/** Whether a claim rests on a tag that speaks for the lines. Where their goal has answered, an older tag does not. */
export function tagTest(
  { rules }: Context,
  place: LinePlace | undefined,
  isAnswered: boolean,
): (claim: LinkClaim) => boolean {
  let near: Set<number> | undefined;
  return ({ tag }) => {
    if (!tag || !place) return false;
    const { lines, spans, written = spans } = place;
    const isWrittenWith = (line: number): boolean =>
      written.some((span) => span.startLine <= line && line <= span.endLine);
    near ??= new Set(
      spans
        .map((span) => tagReach(lines, span))
        .flatMap(({ own, shared }) => [
          ...(isAnswered ? own.filter(isWrittenWith) : own),
          ...shared.filter(isWrittenWith),
        ]),
    );
    // A scan keeps only the first place of each id.
    const repeats = (text: string): boolean =>
      text.length <= 2_000 &&
      (tag.text === tag.text.toLowerCase()
        ? text.includes(tag.text)
        : findIds(text, rules).some((id) => idKey(id.text) === idKey(tag.text)));
    return near.has(tag.line) || [...near].some((line) => repeats(lines[line - 1] ?? ''));
  };
}
