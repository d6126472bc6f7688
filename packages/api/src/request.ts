import type { Caller } from '@throughline/core/access';
import { ThroughlineError } from '@throughline/core/errors';
import type { Context } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import DataLoader from 'dataloader';
import type { Service } from './service.ts';

/** The most related rows that one response may hold. The cost of a query is only an estimate of that. */
export const MAX_LOADED_ROWS = 500_000;

/** A use case that answers many keys in one go, in their order. */
export type Batch<K, V> = (ctx: Context, keys: readonly K[]) => Promise<readonly V[]>;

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
  readonly caller: Caller;
  readonly service: Service;
  readonly signal: AbortSignal;
  readonly readmit: () => Promise<unknown>;
  /** Set once the response has grown past its limit. */
  overrun: ThroughlineError | null = null;
  readonly #loaders = new Map<unknown, DataLoader<unknown, unknown, unknown>>();
  #rows = 0;

  constructor(options: RequestOptions) {
    this.ctx = options.ctx;
    this.caller = options.caller;
    this.service = options.service;
    this.signal = options.signal;
    this.readmit = options.readmit;
  }

  /** Joins this key to the others that the request asks of `batch`, which must be one function, not made anew. */
  load<K, V>(batch: Batch<K, V>, key: K): Promise<V> {
    if (this.overrun) throw this.overrun;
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
  }

  readonly #count = (value: unknown): unknown => {
    this.#rows += rowsIn(value);
    if (this.#rows <= MAX_LOADED_ROWS) return value;
    this.overrun ??= new ThroughlineError(
      'LIMIT_EXCEEDED',
      `This response would hold over ${counted(MAX_LOADED_ROWS, 'related record')}. Ask for less at a time.`,
    );
    throw this.overrun;
  };
}

/** A stored record is told by its id, and any other key by its content. */
function cacheKeyFn(key: unknown): unknown {
  if (typeof key !== 'object' || key === null) return key;
  return 'stamp' in key && 'id' in key ? key.id : JSON.stringify(key);
}

/** A list, a page or a chain counts by its length. */
function rowsIn(value: unknown): number {
  if (typeof value !== 'object' || value === null || 'id' in value) return 1;
  const list = Array.isArray(value) ? value : Object.values(value).find(Array.isArray);
  return Math.max(1, list?.length ?? 0);
}
