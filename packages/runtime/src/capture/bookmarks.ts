import type { Bookmark } from '@throughline/agents/journal';
import { isRandomId, type Standing, type Step } from '@throughline/agents/steps';
import type { Place, Transcript } from '@throughline/agents/transcripts';
import { type Ahead, readAhead } from './read-ahead.ts';

/** A hook's event may be taken in after its step has been read, so this many steps are always at hand. */
export const REMEMBERED_STEPS = 200;
/** A reading is up to about 25 steps ahead of the one that it gives, and the first that it meets may lack parts. */
const LEAD_STEPS = 50;
/** A subagent starts within this many steps of the call that asks for it. */
const STARTING_STEPS = 8;

interface Mark {
  step: Pick<Step, 'id' | 'timestamp'>;
  place: Place;
  count: number;
  /** Left out for a subagent's step in the main file. */
  standing: Standing | undefined;
  plainIds: string[];
  jobs: string[];
}

/** A later use of one of these would be numbered, which only a reading that saw the first can do. */
function plainIdsOf({ id, timestamp, calls }: Step): string[] {
  return [id, ...calls.map((call) => call.id)].filter((each) => !isRandomId(each) && !each.endsWith(timestamp));
}

/** Watches a session's steps go by, and finds the latest place from which it could be read again. */
export class Bookmarker {
  readonly #from: Bookmark | null;
  readonly #marks: Mark[] = [];
  readonly #plainIds: string[];
  readonly #subagents = new Map<string, { first: string; last: string; path: string }>();
  #jobs: string[];
  #reusesIds = false;

  constructor(from: Bookmark | null) {
    this.#from = from;
    this.#jobs = from?.jobs ?? [];
    this.#plainIds = [...(from?.plainIds ?? [])];
  }

  /** For each step of any file, finished or not. */
  noteThread({ thread, timestamp }: Step, path: string): void {
    if (!thread.subagent) return;
    const first = this.#subagents.get(thread.subagent.id)?.first ?? timestamp;
    this.#subagents.set(thread.subagent.id, { first, last: timestamp, path });
  }

  /** For each finished step of the main file, with how far and how many steps have been read of it. */
  noteFinished(step: Step, standing: Standing | undefined, place: Place, count: number): void {
    // Once two replies have had one id, a parser tells replies apart in another way.
    this.#reusesIds ||= / #\d+$/.test(step.id);
    for (const { command, output } of step.calls) {
      if (output?.job && output.ended) this.#jobs = this.#jobs.filter((job) => job !== output.job);
      else if (output?.job && command !== null) this.#jobs = [...this.#jobs, output.job];
    }
    const mark = {
      step: { id: step.id, timestamp: step.timestamp },
      place,
      count,
      standing: step.thread.subagent ? undefined : standing,
      plainIds: plainIdsOf(step),
      jobs: this.#jobs,
    };
    if (this.#marks.push(mark) > LEAD_STEPS + REMEMBERED_STEPS + 1)
      this.#plainIds.push(...(this.#marks.shift()?.plainIds ?? []));
  }

  /** Null where the session is short, or a subagent was at work at that place. `stored` are the files that hold nothing back. */
  place(path: string, stored: ReadonlyMap<string, number>): Omit<Bookmark, 'basis'> | null {
    const [start, anchor, clear] = [0, LEAD_STEPS, LEAD_STEPS + STARTING_STEPS].map((i) => this.#marks[i]);
    if (this.#reusesIds || this.#marks.length <= LEAD_STEPS + REMEMBERED_STEPS) return null;
    if (!start || !anchor?.standing || !clear) return null;
    const passed = [...this.#subagents].filter(([, { first }]) => first <= clear.step.timestamp);
    const files = new Set(passed.map(([, span]) => span.path).filter((each) => each !== path));
    const isOver = [...this.#subagents.values()].every(
      (span) => span.last < anchor.step.timestamp || (span.first > clear.step.timestamp && !files.has(span.path)),
    );
    if (!isOver || [...files].some((file) => !stored.has(file))) return null;
    return {
      path,
      start: start.place,
      stepId: anchor.step.id,
      count: anchor.count,
      position: anchor.standing.position,
      clearFrom: clear.step.timestamp,
      passed: [...(this.#from?.passed ?? []), ...passed.map(([id]) => id)],
      passedFiles: {
        ...this.#from?.passedFiles,
        ...Object.fromEntries([...stored].filter(([file]) => files.has(file))),
      },
      plainIds: this.#plainIds.concat(this.#marks.slice(0, LEAD_STEPS + 1).flatMap(({ plainIds }) => plainIds)),
      jobs: anchor.jobs,
      temporary: [...new Set([...(this.#from?.temporary ?? []), ...anchor.standing.temporary])],
    };
  }
}

/**
 * Returns a function that gives what a transcript has gained, in a session that was taken up at a bookmark. It gives
 * null where any of that needs the part that wasn't read.
 */
export function readerAfter(bookmark: Bookmark): (transcript: Transcript) => Ahead | null {
  const plainIds = new Set(bookmark.plainIds);
  let isFound = false;

  function standsAlone(step: Step, path: string): boolean {
    for (const { command, output } of step.calls) {
      if (bookmark.temporary.some((name) => command?.includes(name))) return false;
      if (output?.job && bookmark.jobs.includes(output.job)) return false;
    }
    const { subagent } = step.thread;
    if (subagent && (bookmark.passed.includes(subagent.id) || step.timestamp <= bookmark.clearFrom)) return false;
    if (path !== bookmark.path) return subagent !== null;
    return !step.rewoundTo && !plainIdsOf(step).some((id) => plainIds.has(id));
  }

  return (transcript) => {
    const ahead = readAhead(transcript);
    const finished = [...ahead.finished];
    if (!isFound && transcript.path === bookmark.path) {
      const { stepId, position } = bookmark;
      const at = finished.findIndex(({ step }) => step.id === stepId && step.timestamp === position.timestamp);
      isFound = finished.splice(0, at + 1).length > 0;
    }
    const steps = [...finished.map(({ step }) => step), ...ahead.pending];
    const holds = isFound && !transcript.reachedBack && steps.every((step) => standsAlone(step, transcript.path));
    return holds ? { finished, pending: ahead.pending } : null;
  };
}
