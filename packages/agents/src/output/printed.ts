import { stripVTControlCharacters } from 'node:util';

/** Of a longer output, the start and the end are read. */
const MAX_LENGTH = 2_000_000;
const MAX_LINE_LENGTH = 1_000;
/** What mise, `pnpm -r`, Turborepo and Docker Compose put before each line of a task. */
const TASK_PREFIX = /^(?:\[[a-z][\w:.-]*\]|[\w@./-]+[ :](?:test|lint|build|typecheck)[\w:-]*:|[\w-]+-\d+ +\|)(?: |$)/;
/** How the clients say that they left something out. */
const CUT_BY_CLIENT =
  /^<persisted-output>|\[\d+ (?:lines|characters) truncated\]|…\d+ (?:tokens|chars) truncated…|\[\.\.\. (?:omitted|output truncated)|^\[?(?:Tool )?[Oo]utput (?:too large|(?:was |is )?truncated)|^\[Showing lines \d+-\d+ of|\.\.\.\d* ?(?:lines |bytes |output )truncated\.\.\./m;

/** A command's output as plain lines. */
export function linesOf(output: string): string[] {
  const half = MAX_LENGTH / 2;
  const text = output.length > MAX_LENGTH ? `${output.slice(0, half)}\n${output.slice(-half)}` : output;
  return (text.includes('\x1b') ? stripVTControlCharacters(text) : text)
    .split(text.includes('\r') ? /\r\n?|\n/ : '\n')
    .map((line) => {
      // Cut between words, or half of a secret would no longer be recognised.
      const end = line.length > MAX_LINE_LENGTH ? Math.max(0, line.lastIndexOf(' ', MAX_LINE_LENGTH)) : line.length;
      const kept = line.slice(0, end);
      return (kept.charCodeAt(0) > 32 ? kept.replace(TASK_PREFIX, '') : kept).trimEnd();
    });
}

export function isCutByClient(output: string): boolean {
  return output.length > MAX_LENGTH || CUT_BY_CLIENT.test(output);
}
