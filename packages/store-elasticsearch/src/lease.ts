import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import type { Cluster } from './cluster.ts';

const RENEWAL_MS = 2_000;
/** A waiter takes a lease that it has seen unchanged for this long. Only its own clock counts, so clocks may differ. */
const LAPSE_MS = 12_000;

interface Version {
  if_seq_no: number;
  if_primary_term: number;
}

/** A lock in the cluster, held for as long as its holder keeps renewing it. */
class Lease {
  readonly #cluster: Cluster;
  readonly #address: { index: string; id: string };
  readonly #holder = randomUUID();
  #version: Version | undefined;

  constructor(cluster: Cluster, name: string) {
    this.#cluster = cluster;
    this.#address = { index: cluster.name('cot-state'), id: `lease:${sha256(name)}` };
  }

  async take(): Promise<void> {
    if (await this.#write(undefined)) return;
    let seen = { seq: -1, since: 0 };
    for (let pause = 10; ; pause = Math.min(2 * pause, 200)) {
      const held = await this.#read();
      if (held?.ours) return;
      if (held && held.version.if_seq_no !== seen.seq) seen = { seq: held.version.if_seq_no, since: performance.now() };
      const free = !held || performance.now() - seen.since > LAPSE_MS;
      if (free && (await this.#write(held?.version))) return;
      await sleep(pause * (0.5 + Math.random()));
    }
  }

  /** False where another process has taken it. */
  async renew(): Promise<boolean> {
    return (await this.#write(this.#version)) || ((await this.#read())?.ours ?? false);
  }

  /** False where another process has taken it. */
  async release(): Promise<boolean> {
    let tries = 0;
    const { statusCode } = await this.#cluster.send((client) => {
      tries++;
      return client.delete({ ...this.#address, ...this.#version }, { ignore: [404, 409], meta: true });
    });
    // After a try whose answer was lost, a conflict may be our own doing.
    return statusCode === 200 || tries > 1;
  }

  async #write(over: Version | undefined): Promise<boolean> {
    const request = {
      ...this.#address,
      document: { holder: this.#holder },
      ...(over ?? { op_type: 'create' as const }),
    };
    const { statusCode, body } = await this.#cluster.send((client) =>
      client.index(request, { ignore: [409], meta: true }),
    );
    if (statusCode === 409) return false;
    this.#version = { if_seq_no: body._seq_no ?? 0, if_primary_term: body._primary_term ?? 1 };
    return true;
  }

  async #read(): Promise<{ ours: boolean; version: Version } | null> {
    const found = await this.#cluster.send((client) =>
      client.get<{ holder: string }>(this.#address, { ignore: [404] }),
    );
    if (!found.found) return null;
    const version = { if_seq_no: found._seq_no ?? 0, if_primary_term: found._primary_term ?? 1 };
    const ours = found._source?.holder === this.#holder;
    if (ours) this.#version = version;
    return { ours, version };
  }
}

export async function withLease<T>(cluster: Cluster, name: string, work: () => Promise<T>): Promise<T> {
  const lease = new Lease(cluster, name);
  await lease.take();
  let renewal: Promise<unknown> | null = null;
  const timer = setInterval(() => {
    // A renewal that fails is tried again on the next tick, and `release` tells whether the lease lapsed.
    renewal ??= lease
      .renew()
      .catch(() => {})
      .then(() => {
        renewal = null;
      });
  }, RENEWAL_MS).unref();
  const release = async (): Promise<boolean> => {
    clearInterval(timer);
    await renewal;
    return lease.release();
  };

  const result = await work().catch(async (error: unknown) => {
    // The work's error is the one to tell. A lease that can't be released lapses.
    await Promise.race([release().catch(() => {}), sleep(RENEWAL_MS, null, { ref: false })]);
    throw error;
  });
  if (await release()) return result;
  throw new ThroughlineError(
    'STORE_UNAVAILABLE',
    `This process was paused or cut off for over ${LAPSE_MS / 1000} seconds, and another took over "${name}". Try again.`,
  );
}
