import { ThroughlineError } from '@throughline/core/errors';
import type { JsonObject } from '@throughline/core/records';
import { decodeText, detectEncoding } from '@throughline/core/text';
import type { LineProblem, RecordSource } from './format.ts';
import { fileLines, fileStart, type Line, MAX_LINE_BYTES, wholeText } from './lines.ts';
import { parseRecord, salvageRecords } from './salvage.ts';

const MAX_PROBLEMS = 1_000;
/** Indented JSON or a list, as older Gemini CLI and `jq` write. */
const OPENS_DOCUMENT = /^\s*(?:```\w*\s+)?(?:\{[^\S\n]*\n\s*"|\[\s*\{)/;
const TRANSCRIPT_KEY = /"(?:sessionId|parentUuid|parentId|leafUuid|session_meta|messages|projectID)"/;

/** A file's JSON records. Each `read` goes on where the last one stopped. */
export class RecordFile implements RecordSource {
  readonly path: string;
  readonly problems: LineProblem[] = [];
  /** The number of a last line that isn't a whole record yet. */
  unfinishedLine: number | null = null;
  /** How many bytes have been read, or characters where the file is UTF-16. */
  offset = 0;
  linesRead = 0;

  constructor(path: string) {
    this.path = path;
  }

  *read(maxLines = Number.POSITIVE_INFINITY): Generator<JsonObject> {
    const start = fileStart(this.path, 4096);
    const isUtf8 = detectEncoding(start) === 'utf-8';
    const opening = isUtf8 ? start.toString() : decodeText(start);
    if (opening.includes('\0') && !opening.includes('{"')) return;
    if (OPENS_DOCUMENT.test(opening)) {
      if (TRANSCRIPT_KEY.test(opening)) yield* this.readDocument();
      return;
    }
    this.unfinishedLine = null;
    for (const { text, end, ended } of isUtf8 ? fileLines(this.path, this.offset) : this.decodedLines()) {
      if (this.linesRead >= maxLines) return;
      const line = text?.trim();
      const record = line?.startsWith('{') ? parseRecord(line) : null;
      if (!ended && !record && !(line && salvageRecords(line).whole)) {
        if (line !== '') this.unfinishedLine = this.linesRead + 1;
        return;
      }
      this.offset = end;
      const number = this.linesRead + 1;
      if (ended) this.linesRead++;
      if (record) yield record;
      else if (line === undefined) this.report(number, `longer than ${MAX_LINE_BYTES / 2 ** 20} MB`);
      else if (line !== '') yield* this.salvage(line, number);
    }
  }

  private salvage(line: string, number: number): JsonObject[] {
    const { records, whole } = salvageRecords(line);
    if (whole) this.report(number, `${records.length} records on one line, all of which were read`);
    else
      this.report(
        number,
        records.length > 0 ? 'partly broken JSON, of which the whole records were read' : 'not a JSON record',
      );
    return records;
  }

  private report(line: number, reason: string): void {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push({ line, reason });
  }

  /** Its client writes it anew each time, so the whole document comes again. */
  private *readDocument(): Generator<JsonObject> {
    const text = wholeText(this.path);
    const record = parseRecord(text);
    const records = record ? [record] : salvageRecords(text).records;
    if (records.length === 0)
      throw new ThroughlineError(
        'BAD_INPUT',
        'one JSON document, which is cut off or not valid JSON. Import a whole copy',
      );
    if (!/[}\]`]$/.test(text.trimEnd())) this.unfinishedLine = text.split('\n').length;
    this.offset = text.length;
    yield* records;
  }

  private *decodedLines(): Generator<Line> {
    const text = wholeText(this.path);
    for (let start = this.offset; start < text.length; ) {
      const newline = text.indexOf('\n', start);
      const end = newline < 0 ? text.length : newline + 1;
      yield { text: text.slice(start, end), end, ended: newline >= 0 };
      start = end;
    }
  }
}
