import type { Draft } from '../records/index.ts';
import type { Outcome, Plan, Write } from './plan.ts';

/** Appends stop sharing an entry at this many drafts. A single append is never split. */
const SHARED_DRAFTS = 2_000;

type Commit = (repository: string, batches: (readonly Draft[])[]) => Promise<Plan>;

/** Hears of the versions that an append's entry has stored, which saves reading them back. Others' may be among them. */
export type OnWritten = (writes: readonly Write[]) => void;

interface Waiting {
  repository: string;
  drafts: readonly Draft[];
  onWritten: OnWritten | undefined;
  resolve(outcomes: Outcome[]): void;
  reject(error: unknown): void;
}

/** One tenant's appends, in order. Those that wait together for one repository share a commit. */
export class AppendQueue {
  readonly #commit: Commit;
  #waiting: Waiting[] = [];
  #running: Promise<void> | null = null;

  constructor(commit: Commit) {
    this.#commit = commit;
  }

  append(repository: string, drafts: readonly Draft[], onWritten?: OnWritten): Promise<Outcome[]> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ repository, drafts, onWritten, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  /** Resolves once every append so far has been answered. */
  async drained(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    // Lets the requests that arrived in this turn of the event loop join in.
    await new Promise((resolve) => setImmediate(resolve));
    for (let first = this.#waiting[0]; first; first = this.#waiting[0]) {
      const group = this.#take(first.repository);
      try {
        const batches = group.map(({ drafts }) => drafts);
        const { results, writes } = await this.#commit(first.repository, batches);
        for (const [i, { onWritten, resolve, reject }] of group.entries()) {
          const result = results[i];
          onWritten?.(writes);
          if (Array.isArray(result)) resolve(result);
          else reject(result);
        }
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#running = null;
  }

  #take(repository: string): Waiting[] {
    const group: Waiting[] = [];
    const rest: Waiting[] = [];
    let size = 0;
    for (const waiting of this.#waiting) {
      const here = waiting.repository === repository;
      if (here) size += waiting.drafts.length;
      (here && (group.length === 0 || size <= SHARED_DRAFTS) ? group : rest).push(waiting);
    }
    this.#waiting = rest;
    return group;
  }
}
