import type { Head } from '../ledger/index.ts';
import type { Context, Store } from '../ports/index.ts';
import { withIndexReader } from './index-reads.ts';
import { type WholeIndex, wholeIndex } from './whole-index.ts';

type Held = WholeIndex & { head: Head };

/**
 * The context of one request. While it is open, all its reads of the index are of one whole index. That is taken at the
 * first such read, so a request that reads only records never waits for one.
 */
export class IndexView {
  readonly ctx: Context;
  readonly #base: Context;
  #open = false;
  #head: Head | null = null;
  #index: Promise<Held> | null = null;

  constructor(base: Context) {
    const { store } = base;
    this.#base = base;
    const view: Store = {
      ...withIndexReader(store, (read) => (this.#open ? this.#take().then((index) => read(index.store)) : read(store))),
      append: (...given) => store.append(...given).finally(() => this.#letGo()),
      heldIndex: async () => (this.#open ? this.#take() : null),
    };
    this.ctx = { ...base, store: view };
  }

  /** The index will reflect `head`, or without it the ledger as it is at the first read. */
  open(head: Head | null = null): void {
    this.#letGo();
    // With no snapshot to take, the base context does as well, and shares its look at the ledger among subscribers.
    this.#open = head !== null || this.#base.store.snapshot !== undefined;
    this.#head = head;
  }

  close(): void {
    this.#letGo();
    this.#open = false;
  }

  #take(): Promise<Held> {
    this.#index ??= Promise.resolve(this.#head ?? this.#base.store.head()).then(async (head) => ({
      ...(await wholeIndex(this.#base, head)),
      head,
    }));
    return this.#index;
  }

  /** The reads that wait for the index were queued first, and so run before it is released. */
  #letGo(): void {
    this.#index?.then(
      (index) => index.release(),
      () => {},
    );
    this.#index = null;
    this.#head = null;
  }
}
