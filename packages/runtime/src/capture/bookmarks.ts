import type { Bookmark } from '@throughline/agents/journal';
import { isRandomId, type Position, type Step } from '@throughline/agents/steps';
import type { Transcript } from '@throughline/agents/transcripts';
import { type Ahead, readAhead } from './read-ahead.ts';

/** A hook's event may be taken in after its step has been read, so this many steps are always at hand. */
export const REMEMBERED_STEPS = 200;
/** A reading is up to about 25 steps ahead of the one that it gives, and the first that it meets may lack parts. */
const LEAD_STEPS = 50;
/** A subagent starts within this many steps of the call that asks for it. */
const STARTING_STEPS = 8;

interface Mark {
  step: Pick<Step, 'id' | 'timestamp'>;
  offset: number;
  count: number;
  /** Null for a subagent's step in the main file. */
  position: Position | null;
  plainIds: string[];
}

/** A later use of one of these would be numbered, which only a reading that saw the first can do. */
function plainIdsOf({ id, calls }: Step): string[] {
  return (calls.length > 0 ? calls.map((call) => call.id) : [id]).filter((each) => !isRandomId(each));
}

/** Watches a session's steps go by, and finds the latest place from which it could be read again. */
export class Bookmarker {
  readonly #from: Bookmark | null;
  readonly #marks: Mark[] = [];
  #plainIds: string;
  readonly #subagents = new Map<string, { first: string; last: string; path: string }>();

  constructor(from: Bookmark | null) {
    this.#from = from;
    this.#plainIds = from?.plainIds ?? '\n';
  }

  /** For when a file has been written anew. */
  forget(): void {
    this.#marks.length = 0;
  }

  /** For each step of any file, finished or not. */
  noteThread({ thread, timestamp }: Step, path: string): void {
    if (!thread.subagent) return;
    const first = this.#subagents.get(thread.subagent.id)?.first ?? timestamp;
    this.#subagents.set(thread.subagent.id, { first, last: timestamp, path });
  }

  /** For each finished step of the main file, with how many bytes and steps have been read of it. */
  noteFinished(step: Step, position: Position | undefined, offset: number, count: number): void {
    const own = step.thread.subagent ? null : (position ?? null);
    const mark = {
      step: { id: step.id, timestamp: step.timestamp },
      offset,
      count,
      position: own,
      plainIds: plainIdsOf(step),
    };
    if (this.#marks.push(mark) > LEAD_STEPS + REMEMBERED_STEPS + 1)
      for (const id of this.#marks.shift()?.plainIds ?? []) this.#plainIds += `${id}\n`;
  }

  /** Null where the session is short, or a subagent was at work at that place. `stored` are the files that hold nothing back. */
  place(path: string, stored: ReadonlyMap<string, number>): Omit<Bookmark, 'basis'> | null {
    const [start, anchor, clear] = [0, LEAD_STEPS, LEAD_STEPS + STARTING_STEPS].map((i) => this.#marks[i]);
    if (this.#marks.length <= LEAD_STEPS + REMEMBERED_STEPS || !start || !anchor?.position || !clear) return null;
    const passed = [...this.#subagents].filter(([, { first }]) => first <= clear.step.timestamp);
    const files = new Set(passed.map(([, span]) => span.path).filter((each) => each !== path));
    const isOver = [...this.#subagents.values()].every(
      (span) => span.last < anchor.step.timestamp || (span.first > clear.step.timestamp && !files.has(span.path)),
    );
    if (!isOver || [...files].some((file) => !stored.has(file))) return null;
    const lead = this.#marks.slice(0, LEAD_STEPS + 1).flatMap(({ plainIds }) => plainIds.map((id) => `${id}\n`));
    return {
      path,
      offset: start.offset,
      time: start.step.timestamp,
      stepId: anchor.step.id,
      count: anchor.count,
      position: anchor.position,
      clearFrom: clear.step.timestamp,
      passed: [...(this.#from?.passed ?? []), ...passed.map(([id]) => id)],
      passedFiles: {
        ...this.#from?.passedFiles,
        ...Object.fromEntries([...stored].filter(([file]) => files.has(file))),
      },
      plainIds: this.#plainIds + lead.join(''),
    };
  }
}

/** Whether a step that follows a bookmark is placed as it would be in a reading from the top. */
function standsAfter(bookmark: Bookmark, step: Step, path: string): boolean {
  const { subagent } = step.thread;
  if (subagent && (bookmark.passed.includes(subagent.id) || step.timestamp <= bookmark.clearFrom)) return false;
  if (path !== bookmark.path) return subagent !== null;
  return !step.rewoundTo && !plainIdsOf(step).some((id) => bookmark.plainIds.includes(`\n${id}\n`));
}

/**
 * What a transcript has gained, in a session that was taken up at a bookmark. Null where any of it needs the part that
 * wasn't read. On the `first` reading, the steps up to the bookmark's are passed over.
 */
export function readAfter(bookmark: Bookmark, transcript: Transcript, first: boolean): Ahead | null {
  const { finished, pending } = readAhead(transcript);
  const all = [...finished];
  const isMarked = ({ id, timestamp }: Step): boolean =>
    id === bookmark.stepId && timestamp === bookmark.position.timestamp;
  const skips = first && transcript.path === bookmark.path;
  const start = skips ? all.findIndex(({ step }) => isMarked(step)) + 1 : 0;
  if ((skips && start === 0) || transcript.reachedBack) return null;
  const steps = [...all.slice(start).map(({ step }) => step), ...pending];
  return steps.every((step) => standsAfter(bookmark, step, transcript.path))
    ? { finished: all.slice(start), pending }
    : null;
}
