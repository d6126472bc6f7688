import type { Step } from '../steps/model.ts';
import { storedSession } from './databases.ts';
import type { LineProblem, Place, RecordSource, StepParser, TranscriptHead } from './format.ts';
import { type ClientFormat, TRANSCRIPT_FORMATS } from './formats.ts';
import { RecordFile } from './records.ts';
import { Repeats } from './repeats.ts';

/** An agent's transcript, which may still be growing. */
export interface Transcript {
  /** Its address: see `addressOf`. */
  readonly path: string;
  readonly client: string;
  readonly head: TranscriptHead;
  /** The steps that have been finished since the last call, in order. */
  read(): Generator<Step>;
  /** The steps after those, which may still grow. `read` yields them too, once they can't. */
  pending(): Step[];
  readonly problems: readonly LineProblem[];
  /** The number of a last line that is cut off, or still being written. */
  readonly unfinishedLine: number | null;
  readonly bytesRead: number;
  /** Where its subagents' transcripts would be. */
  readonly subagentFolder: string | null;
  /** The latest place so far at which another reading could start. */
  readonly place: Place;
  /** The same file, read from a place on. Its first few steps may lack parts. Null where the format can't be read so. */
  readonly from: ((place: Place) => Transcript) | null;
  /** It was read `from` a place, and has met a record that can't be understood without what lies before. */
  readonly reachedBack: boolean;
}

/** A file may open with many records that say nothing of whose it is. */
const MAX_HEAD_LINES = 2_000;

/** Recognises a transcript by its content. Null for any other file; throws where the file can't be read. */
export function recogniseTranscript(path: string): Transcript | null {
  for (const record of recordsAt(path).read(MAX_HEAD_LINES)) {
    for (const format of TRANSCRIPT_FORMATS) {
      const head = format.head(record, path);
      if (head) return follow(path, format, head);
    }
  }
  return null;
}

/** As `recogniseTranscript`, for a file that its agent may not have written yet. */
export function openTranscript(path: string): Transcript | null {
  try {
    return recogniseTranscript(path);
  } catch {
    return null;
  }
}

function recordsAt(address: string): RecordSource {
  const stored = storedSession(address);
  return stored ? stored.database.records(stored.file, stored.session) : new RecordFile(address);
}

function follow(path: string, format: ClientFormat, head: TranscriptHead, start?: Place): Transcript {
  const file = start ? Object.assign(new RecordFile(path), { offset: start.offset }) : recordsAt(path);
  const reachesBack = start && format.reachesBack?.();
  let place = start ?? { offset: 0, carried: {} };
  let reachedBack = false;
  const repeats = new Repeats();
  let parser: StepParser | undefined;
  return {
    path,
    client: format.client,
    head,
    *read() {
      parser ??= format.parser(path, head, start?.carried);
      for (const record of file.read()) {
        reachedBack ||= reachesBack?.(record) === true;
        parser.push(record);
        const carried = parser.carried ? parser.carried() : place.carried;
        if (carried) place = { offset: file.offset, carried };
        for (const step of parser.take(false)) yield repeats.number(step);
      }
      for (const step of parser.take(true)) yield repeats.number(step);
    },
    pending() {
      const tentative = repeats.tentative();
      return parser?.pending().map((step) => tentative.number(step)) ?? [];
    },
    problems: file.problems,
    get unfinishedLine() {
      return file.unfinishedLine;
    },
    get bytesRead() {
      return file.offset;
    },
    subagentFolder: format.subagentFolder(path, head),
    get place() {
      return place;
    },
    from: format.reachesBack ? (given) => follow(path, format, head, given) : null,
    get reachedBack() {
      return reachedBack;
    },
  };
}
