import type { LedgerEntry } from '../ledger/index.ts';
import type { Context, State, Store } from '../ports/index.ts';

const POLL_MS = 40;
const ENTRIES_PER_READ = 16;

interface Waiter {
  seq: number;
  resolve(entries: LedgerEntry[]): void;
  reject(error: unknown): void;
}

/** One tenant's poller. Followers at the same place share each read, and it rests while nobody waits. */
class LedgerWatch {
  readonly #store: Store;
  readonly #waiters = new Set<Waiter>();
  readonly #reads = new Map<number, Promise<LedgerEntry[]>>();
  #knownSeq = 0;
  #polling = false;

  constructor(store: Store) {
    this.#store = store;
  }

  after(seq: number, signal: AbortSignal): Promise<LedgerEntry[]> {
    if (signal.aborted) return Promise.resolve([]);
    if (seq < this.#knownSeq) return this.#read(seq);
    const leave = (): void => waiter.resolve([]);
    let waiter: Waiter;
    return new Promise<LedgerEntry[]>((resolve, reject) => {
      waiter = { seq, resolve, reject };
      this.#waiters.add(waiter);
      signal.addEventListener('abort', leave);
      if (!this.#polling) void this.#poll();
    }).finally(() => {
      this.#waiters.delete(waiter);
      signal.removeEventListener('abort', leave);
    });
  }

  #read(seq: number): Promise<LedgerEntry[]> {
    let read = this.#reads.get(seq);
    if (!read) {
      read = this.#store.entries(seq, ENTRIES_PER_READ).finally(() => this.#reads.delete(seq));
      this.#reads.set(seq, read);
    }
    return read;
  }

  async #poll(): Promise<void> {
    this.#polling = true;
    while (this.#waiters.size > 0) {
      try {
        this.#knownSeq = (await this.#store.head()).seq;
        for (const waiter of this.#waiters) {
          if (waiter.seq >= this.#knownSeq) continue;
          this.#waiters.delete(waiter);
          this.#read(waiter.seq).then(waiter.resolve, waiter.reject);
        }
      } catch (error) {
        for (const waiter of this.#waiters) waiter.reject(error);
      }
      await pause();
    }
    this.#polling = false;
  }
}

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

// A backend has one `State`, so it stands for the backend.
const watches = new WeakMap<State, Map<string, LedgerWatch>>();

/** The next entries after `seq`, as soon as there are any. Empty once `signal` aborts. */
export function entriesAfter(ctx: Context, seq: number, signal: AbortSignal): Promise<LedgerEntry[]> {
  const tenants = watches.get(ctx.state) ?? new Map<string, LedgerWatch>();
  const watch = tenants.get(ctx.tenant) ?? new LedgerWatch(ctx.store);
  watches.set(ctx.state, tenants.set(ctx.tenant, watch));
  return watch.after(seq, signal);
}
