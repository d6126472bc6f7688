/** For a dear query that an edit or a commit changes, neither of which need be recorded. */
export const CHECKOUT_POLL_MS = 30_000;

const SHORTEST_MS = 1_500;
const LONGEST_MS = 60_000;
/** A query is left alone for this many times as long as it took. */
const REST_RATIO = 10;

export type Cause = 'reader' | 'retry' | 'change' | 'poll';

/** When a query may be asked again: soon after a lone change, and ever more rarely while changes keep coming. */
export class Pace {
  #askedAt = 0;
  #rest = 0;
  #wait = SHORTEST_MS;

  asked(from: number, to: number, cause: Cause): void {
    const calm = from - this.#askedAt > 3 * Math.max(this.#wait, this.#rest);
    this.#wait =
      (cause === 'change' || cause === 'retry') && !calm ? Math.min(LONGEST_MS, this.#wait * 2) : SHORTEST_MS;
    this.#askedAt = to;
    // A first answer is often slow only because the server is cold, which must not keep a change from the reader.
    this.#rest = cause === 'reader' ? 0 : (to - from) * REST_RATIO;
  }

  allows(now: number, wait = this.#wait): boolean {
    return now - this.#askedAt >= Math.max(wait, this.#rest);
  }
}
