import { fileLines, fileStart, wholeText } from '@throughline/agents/transcripts';
import { decodeText, detectEncoding } from '@throughline/core/text';

/** Each JSON text with its line number. Null stands for a line that is too long to read. */
export type JsonTexts = Iterable<{ text: string | null; line: number | undefined }>;

/** A line at a time where the file is JSON Lines, else the whole of it as one text. */
export function* jsonTexts(path: string): JsonTexts {
  const start = fileStart(path, 4096);
  const isOneDocument = /^\s*(\[|\{\s*\n)/.test(decodeText(start));
  let line = 0;
  const endsLinesWithCr = /\r[^\n]/.test(start.toString());
  if (!isOneDocument && !endsLinesWithCr && detectEncoding(start) === 'utf-8') {
    for (const { text } of fileLines(path, 0)) yield { text, line: ++line };
    return;
  }
  const whole = wholeText(path);
  if (isOneDocument) yield { text: whole, line: undefined };
  else for (const text of whole.split('\n')) yield { text, line: ++line };
}

/** Undefined where it isn't JSON. */
export function parsedJson(text: string | null): unknown {
  try {
    return JSON.parse(text?.trim() ?? '');
  } catch {
    return undefined;
  }
}
