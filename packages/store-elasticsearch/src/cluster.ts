import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, estypes } from '@elastic/elasticsearch';
import { messageOf } from '@throughline/core/errors';
import { type Health, LAYOUT_VERSION, layoutTooNew } from '@throughline/core/ports';
import { createClient } from './client.ts';
import { explained, mayPass, PartFailure } from './failures.ts';
import { fullName } from './indices.ts';
import { INDICES, type Index } from './mappings.ts';
import type { ElasticsearchOptions } from './options.ts';

const HEALTH_TIMEOUT_MS = 3_000;

/** The document that an upgrade writes to stop the processes that are running. A store that never had one lacks it. */
export const NOTICE = { index: 'cot-state', id: 'layout' } as const;

export function requireAllShards({
  _shards,
  timed_out,
}: {
  _shards?: estypes.ShardStatistics;
  timed_out?: boolean;
}): void {
  if (timed_out) throw new PartFailure(504, 'the search timed out');
  if (_shards?.failed) throw new PartFailure(503, _shards.failures?.[0]?.reason ?? 'a shard failed');
}

/** The connection. It is first used by the first request, so a server can start while the cluster is away. */
export class Cluster {
  readonly #client: Client;
  readonly #options: ElasticsearchOptions;
  readonly #makeReady: () => Promise<void>;
  #prepared: Promise<void> | null = null;
  /** Indices with writes that searches may not see yet. */
  readonly #stale = new Set<Index>();
  readonly #refreshing = new Map<Index, Promise<void>>();

  /** Every request waits until `makeReady` has succeeded once. */
  constructor(client: Client, options: ElasticsearchOptions, makeReady: () => Promise<void> = async () => {}) {
    this.#client = client;
    this.#options = options;
    this.#makeReady = makeReady;
  }

  name(index: Index): string {
    return fullName(index, this.#options);
  }

  /** Runs a request that is safe to repeat, backing off while the cluster is away or busy. */
  async send<T>(request: (client: Client) => Promise<T>, retryMs: number = this.#options.retryMs): Promise<T> {
    const deadline = performance.now() + retryMs;
    for (let pause = 25; ; pause = Math.min(2 * pause, 2_000)) {
      try {
        await this.#prepare();
        return await request(this.#client);
      } catch (error) {
        const left = deadline - performance.now();
        if (!mayPass(error) || left <= 0) throw explained(error, this.#options.url);
        await sleep(Math.min(left, pause * (0.5 + Math.random())));
      }
    }
  }

  /** As `send`, on a connection of its own, since a request can only shorten its client's timeout. */
  async sendSlow<T>(request: (client: Client) => Promise<T>, timeoutMs: number): Promise<T> {
    const patient = createClient(this.#options, timeoutMs);
    try {
      return await this.send(() => request(patient));
    } finally {
      await patient.close();
    }
  }

  /** Takes the layout of a `NOTICE`. After a newer one, each request looks at the store anew, and is refused. */
  requireKnownLayout(layout = 0): void {
    if (layout <= LAYOUT_VERSION) return;
    this.#prepared = null;
    throw layoutTooNew(`The store at ${new URL(this.#options.url).origin}`, layout);
  }

  markStale(indices: Iterable<Index>): void {
    for (const index of indices) this.#stale.add(index);
  }

  /** Lets searches see every write that this process has made or heard of. Without one it sends nothing. */
  async refreshStale(indices: readonly Index[] = INDICES, retryMs?: number): Promise<void> {
    const stale = indices.filter((index) => this.#stale.delete(index));
    if (stale.length > 0) {
      const refreshing = this.#refresh(stale, retryMs).finally(() => {
        for (const index of stale) if (this.#refreshing.get(index) === refreshing) this.#refreshing.delete(index);
      });
      for (const index of stale) this.#refreshing.set(index, refreshing);
    }
    await Promise.all(indices.map((index) => this.#refreshing.get(index)));
  }

  /** For indices that other processes write without a ledger entry to tell of it. */
  refresh(indices: readonly Index[]): Promise<void> {
    this.markStale(indices);
    return this.refreshStale(indices);
  }

  /** Asks every shard for an answer, which needs no cluster privilege. */
  async health(): Promise<Health> {
    const index = INDICES.map((name) => this.name(name));
    try {
      const late = sleep(HEALTH_TIMEOUT_MS, 'late', { ref: false });
      if (await Promise.race([this.#prepare(), late]))
        throw new PartFailure(504, 'it is slow to answer, or the store is being upgraded');
      const probe = { index, size: 0, track_total_hits: false, allow_partial_search_results: false };
      requireAllShards(await this.#client.search(probe, { requestTimeout: HEALTH_TIMEOUT_MS }));
      const notice = await this.#client.get<{ layout: number }>(
        { index: this.name(NOTICE.index), id: NOTICE.id },
        { ignore: [404], requestTimeout: HEALTH_TIMEOUT_MS },
      );
      this.requireKnownLayout(notice._source?.layout);
      return { ok: true, detail: null };
    } catch (error) {
      return { ok: false, detail: messageOf(explained(error, this.#options.url)) };
    }
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #refresh(indices: readonly Index[], retryMs: number | undefined): Promise<void> {
    const index = indices.map((name) => this.name(name));
    try {
      await this.send(async (client) => requireAllShards(await client.indices.refresh({ index })), retryMs);
    } catch (error) {
      this.markStale(indices);
      throw error;
    }
  }

  #prepare(): Promise<void> {
    this.#prepared ??= this.#makeReady().catch((error: unknown) => {
      this.#prepared = null;
      throw error;
    });
    return this.#prepared;
  }
}
