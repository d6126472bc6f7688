import { availableParallelism } from 'node:os';
import { type Calls, Thread } from './thread.ts';

/** Two even on one core, so that one long call doesn't hold up every other. Each has a heap of its own. */
const SIZE = Math.max(2, Math.min(4, availableParallelism()));

/** Threads that start when they are first needed. */
export class ThreadPool<C extends Calls> {
  readonly #threads: Thread<C>[];

  constructor(entry: string, data: unknown) {
    this.#threads = Array.from({ length: SIZE }, () => new Thread<C>(entry, data));
  }

  /**
   * The first idle one, since it has the most compiled and remembered. Else the one whose work began last: a call that
   * has taken long will likely take longer, and counting calls would put quick ones behind it.
   */
  freest(): Thread<C> {
    return this.#threads.reduce((best, thread) => (thread.busySince > best.busySince ? thread : best));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }
}
