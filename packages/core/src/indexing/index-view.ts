import type { Head } from '../ledger/index.ts';
import { type Collection, type Context, isIndexName, type Store } from '../ports/index.ts';
import { type WholeIndex, wholeIndex } from './whole-index.ts';

/**
 * The context of one request. While it is open, all its reads of the index are of one whole index. That is taken at the
 * first such read, so a request that reads only records never waits for one.
 */
export class IndexView {
  readonly ctx: Context;
  readonly #base: Context;
  #open = false;
  #head: Head | null = null;
  #index: Promise<WholeIndex> | null = null;

  constructor(base: Context) {
    const { store } = base;
    this.#base = base;
    const reading = <T>(asked: readonly { from: Collection }[], read: (from: Store) => Promise<T>): Promise<T> =>
      this.#open && asked.some(({ from }) => isIndexName(from))
        ? this.#take().then((index) => read(index.store))
        : read(store);
    const view: Store = {
      ...store,
      append: (...given) => store.append(...given).finally(() => this.#letGo()),
      get: (from, ids) => reading(ids.length > 0 ? [{ from }] : [], (source) => source.get(from, ids)),
      find: (queries) => reading(queries, (source) => source.find(queries)),
      aggregate: (queries) => reading(queries, (source) => source.aggregate(queries)),
      indexState: async () => (this.#open ? (await this.#take()).state : null),
      asItStands: () => store.asItStands?.() ?? store,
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

  #take(): Promise<WholeIndex> {
    this.#index ??= Promise.resolve(this.#head ?? this.#base.store.head()).then((head) => wholeIndex(this.#base, head));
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
