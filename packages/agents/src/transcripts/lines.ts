import { statSync } from 'node:fs';
import { ThroughlineError } from '@throughline/core/errors';
import { decodeText } from '@throughline/core/text';
import { openBytes } from './bytes.ts';

export const MAX_LINE_BYTES = 64 * 2 ** 20;
const MAX_WHOLE_FILE_BYTES = 256 * 2 ** 20;
const FIRST_CHUNK_BYTES = 2 ** 15;
const CHUNK_BYTES = 2 ** 20;
const NEWLINE = 10;

export interface Line {
  /** Null for a line of more than `MAX_LINE_BYTES`. */
  text: string | null;
  /** The offset after it. */
  end: number;
  /** False for a last line that has no line end yet. */
  ended: boolean;
}

/** A UTF-8 file's lines from an offset on. It holds one chunk at a time, and starts small for a look at the top. */
export function* fileLines(path: string, offset: number): Generator<Line> {
  const file = openBytes(path, offset);
  try {
    let buffer = Buffer.allocUnsafe(FIRST_CHUNK_BYTES);
    let position = offset;
    let held = 0;
    let overlong = false;
    for (;;) {
      const count = file.read(buffer, held);
      if (count === 0) break;
      position += count;
      const chunk = buffer.subarray(0, held + count);
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE, held); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        const text = overlong ? null : chunk.toString('utf8', start, end);
        overlong = false;
        start = end + 1;
        yield { text, end: position - chunk.length + start, ended: true };
      }
      overlong ||= chunk.length - start >= MAX_LINE_BYTES;
      held = overlong ? 0 : chunk.length - start;
      const grows = held === buffer.length || (chunk.length === buffer.length && buffer.length < CHUNK_BYTES);
      if (grows) buffer = Buffer.allocUnsafe(Math.min(buffer.length * 4, MAX_LINE_BYTES));
      chunk.copy(buffer, 0, chunk.length - held);
    }
    if (held > 0 || overlong)
      yield { text: overlong ? null : buffer.toString('utf8', 0, held), end: position, ended: false };
  } finally {
    file.close();
  }
}

/** Up to `length` bytes from the top of a file. */
export function fileStart(path: string, length: number): Buffer {
  const file = openBytes(path, 0);
  try {
    const buffer = Buffer.allocUnsafe(length);
    let held = 0;
    for (let count = 1; count > 0 && held < length; held += count) count = file.read(buffer, held);
    return buffer.subarray(0, held);
  } finally {
    file.close();
  }
}

/** For a file that can't be streamed, being one JSON document or UTF-16. */
export function wholeText(path: string): string {
  // A compressed file holds more than its size.
  for (let size = statSync(path).size; size <= MAX_WHOLE_FILE_BYTES; size = size * 2 + 1) {
    const bytes = fileStart(path, size + 1);
    if (bytes.length <= size) return decodeText(bytes);
  }
  const limit = `${MAX_WHOLE_FILE_BYTES / 2 ** 20} MB`;
  throw new ThroughlineError('LIMIT_EXCEEDED', `over ${limit}. Save it as UTF-8 with one record on each line`);
}
