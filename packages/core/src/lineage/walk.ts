import type { Find } from '../ports/index.ts';
import type { LinkRow } from '../records/index.ts';
import { ANY, followedLinks, type Thread, threadsAcross, type Way } from './following.ts';

/** Past this many threads, one plain query and a filter here is cheaper than a condition for each. */
const MAX_THREADS_IN_QUERY = 8;

/** A breadth-first walk in one direction, a level for each read. It visits an artifact once for each thread. */
export class Walk {
  readonly #way: Way;
  readonly #seen = new Map<string, Thread[]>();
  #frontier = new Map<string, Thread[]>();

  constructor(way: Way, roots: readonly string[]) {
    this.#way = way;
    for (const root of roots) this.#arrive(root, ANY);
  }

  get done(): boolean {
    return this.#frontier.size === 0;
  }

  get standing(): string[] {
    return [...this.#frontier.keys()];
  }

  /** The next level's links, strongest first. */
  query(limit: number): Find<'link'> {
    const byThread = new Map<Thread, string[]>();
    for (const [id, threads] of this.#frontier) {
      for (const thread of threads) byThread.get(thread)?.push(id) ?? byThread.set(thread, [id]);
    }
    const where =
      byThread.size > MAX_THREADS_IN_QUERY
        ? followedLinks(this.#way, ANY, this.standing)
        : [...byThread].flatMap(([thread, ids]) => followedLinks(this.#way, thread, ids));
    return { from: 'link', where, order: ['rank'], limit };
  }

  /** Crosses those of the level's links that may be followed. `admit` can refuse an artifact, which ends the walk there. */
  advance(links: readonly LinkRow[], admit: (id: string, link: LinkRow) => boolean): void {
    const standing = this.#frontier;
    this.#frontier = new Map();
    for (const link of links) {
      const near = this.#way === 'downstream' ? link.parent_id : link.child_id;
      const far = this.#way === 'downstream' ? link.child_id : link.parent_id;
      // This runs for each link of a graph, and `flatMap` takes several times as long as a loop.
      const threads: Thread[] = [];
      for (const thread of standing.get(near) ?? []) threads.push(...threadsAcross(this.#way, link, thread));
      if (threads.length > 0 && admit(far, link)) for (const thread of threads) this.#arrive(far, thread);
    }
  }

  #arrive(id: string, thread: Thread): void {
    const seen = this.#seen.get(id);
    if (seen?.includes(thread) || seen?.includes(ANY)) return;
    seen?.push(thread) ?? this.#seen.set(id, [thread]);
    this.#frontier.get(id)?.push(thread) ?? this.#frontier.set(id, [thread]);
  }
}
