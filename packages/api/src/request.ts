import { type Caller, originOf } from '@throughline/core/access';
import { ThroughlineError } from '@throughline/core/errors';
import { IndexView, noteWrite } from '@throughline/core/indexing';
import type { Context } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import DataLoader from 'dataloader';
import type { Service, SlowAnswer, SlowWork } from './service.ts';

/** The most related rows that one response may hold. The cost of a query is only an estimate of that. */
export const MAX_LOADED_ROWS = 200_000;

/** A use case that answers many keys in one go, in their order. An error in a key's place fails only that key. */
export type Batch<K, V> = (ctx: Context, keys: readonly K[]) => Promise<readonly (V | Error)[]>;

export interface Admission {
  ctx: Context;
  caller: Caller;
}

export interface RequestOptions extends Admission {
  service: Service;
  /** Aborts when the caller leaves or the server stops. */
  signal: AbortSignal;
  /** Throws if the caller's token has been revoked since. */
  readmit(): Promise<unknown>;
}

/** What a resolver or a route knows of one request. */
export class ApiRequest {
  readonly ctx: Context;
  /** For writes: what is stored through it is the word of the caller's token. */
  readonly writing: Context;
  readonly caller: Caller;
  readonly service: Service;
  readonly signal: AbortSignal;
  readonly readmit: () => Promise<unknown>;
  readonly #loaders = new Map<unknown, DataLoader<unknown, unknown, unknown>>();
  readonly #base: Context;
  readonly #view: IndexView;
  #rows = 0;
  #refuse: ((error: ThroughlineError) => void) | null = null;

  constructor(options: RequestOptions) {
    this.#base = options.ctx;
    this.#view = new IndexView(options.ctx);
    this.ctx = options.service.shownAs?.(this.#view.ctx) ?? this.#view.ctx;
    this.writing = { ...options.ctx, origin: originOf(options.caller) };
    this.caller = options.caller;
    this.service = options.service;
    this.signal = options.signal;
    this.readmit = options.readmit;
  }

  /** Joins this key to the others that the request asks of `batch`, which must be one function, not made anew. */
  load<K, V>(batch: Batch<K, V>, key: K): Promise<V> {
    if (this.#rows > MAX_LOADED_ROWS) return this.#abandon();
    let loader = this.#loaders.get(batch);
    if (!loader) {
      loader = new DataLoader((keys) => batch(this.ctx, keys as readonly K[]), { cacheKeyFn });
      this.#loaders.set(batch, loader);
    }
    return loader.load(key).then(this.#count) as Promise<V>;
  }

  /** As `load`, for a reference that may be unset. */
  loadOptional<V>(batch: Batch<string, V>, key: string | null | undefined): Promise<V> | null {
    return key == null ? null : this.load(batch, key);
  }

  /** For after a write, and for each event of a subscription. */
  forget(): void {
    this.#loaders.clear();
    this.#rows = 0;
    this.#view.open();
  }

  /** Makes the reads that follow see all that was written before now, and one whole index. */
  async startReading(): Promise<void> {
    this.#view.open(await this.#base.store.head());
  }

  /** After a write, and before anything more is read or answered. */
  wrote(): Promise<void> {
    return noteWrite(this.#base);
  }

  /** Null where there is no other thread to do the work. */
  handOver(asked: SlowWork['asked']): Promise<SlowAnswer> | null {
    return this.service.handOver?.({ caller: this.caller, repository: this.ctx.repository, asked }) ?? null;
  }

  /** Settles as `work` does, or rejects as soon as that has loaded too much. Then it lets the index go. */
  withinBudget<T>(work: () => T | Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#refuse = reject;
      Promise.resolve().then(work).then(resolve, reject);
    }).finally(() => this.#view.close());
  }

  readonly #count = (value: unknown): unknown => {
    this.#rows += rowsIn(value);
    return this.#rows <= MAX_LOADED_ROWS ? value : this.#abandon();
  };

  /** The fields that are left never settle. Failing them would build an error for each, which takes far longer. */
  #abandon(): Promise<never> {
    this.#refuse?.(
      new ThroughlineError(
        'LIMIT_EXCEEDED',
        `This response would hold over ${counted(MAX_LOADED_ROWS, 'related record')}. Ask for less at a time.`,
      ),
    );
    this.#refuse = null;
    return new Promise(() => {});
  }
}

/** A stored record or a link is told by its id, and any other key by its content. */
function cacheKeyFn(key: unknown): unknown {
  if (typeof key !== 'object' || key === null) return key;
  return ('stamp' in key || 'claims' in key) && 'id' in key ? key.id : JSON.stringify(key);
}

/** A list, a page or a chain counts by its length. */
function rowsIn(value: unknown): number {
  if (typeof value !== 'object' || value === null || 'id' in value) return 1;
  const list = Array.isArray(value) ? value : Object.values(value).find(Array.isArray);
  return Math.max(1, list?.length ?? 0);
}
