import { setTimeout as sleep } from 'node:timers/promises';
import { ThroughlineError } from '@throughline/core/errors';
import { EMPTY_HEAD, type Head, type LedgerEntry, type Write } from '@throughline/core/ledger';
import { LAYOUT_VERSION, MAIN_CHECKOUT, type Scope } from '@throughline/core/ports';
import { type Address, bulk, mget, msearch } from './batches.ts';
import type { Cluster } from './cluster.ts';
import { statusOf } from './failures.ts';
import { RECORD_INDICES, stageField } from './mappings.ts';
import { type Before, operationsOf, planOver } from './operations.ts';
import { contentOf, dropParts, isStaged, partAddresses, readStage, type Stage } from './staging.ts';

const HEAD_FIELDS = ['ledger_id', 'seq', 'hash', 'received_at', 'stage*'];
/** How long another writer is given to finish its own entry. Joining in sooner is safe, but doubles the work. */
const GRACE_PAUSES_MS = [10, 20, 40, 80, 150];

type StoredEntry = LedgerEntry & { tenant_id: string; stage: Stage };
type StoredHead = Head & { stage?: Stage };

/** Puts an entry's stage under `stage`, whichever layout wrote it. */
function withStage<T>(stored: T): T {
  if (!stored) return stored;
  return Object.fromEntries(
    Object.entries(stored).map(([key, value]) => [key.replace(/^stage_\d+$/, 'stage'), value]),
  ) as T;
}

/**
 * One tenant's ledger. An entry is created only after the one before it has been carried out, so only the newest can
 * be unfinished, and `head` finishes it before telling of it.
 */
export class Ledger {
  readonly tenant: string;
  readonly #cluster: Cluster;
  /** The newest entry that is known to be carried out. */
  #known: Head | null = null;
  readonly #finishing = new Map<number, Promise<void>>();

  constructor(cluster: Cluster, tenant: string) {
    this.#cluster = cluster;
    this.tenant = tenant;
  }

  scopeOf(repository: string): Scope {
    return { tenant: this.tenant, repository, checkout: MAIN_CHECKOUT };
  }

  /** Good enough to plan on: if it is stale, creating the next entry fails. */
  async knownHead(): Promise<Head> {
    return this.#known ?? this.head();
  }

  /** Reads documents for a new entry, and with them the one before it: if that is gone, a gap would stay for ever. */
  async readOnTopOf<T>({ seq, hash }: Head, addresses: readonly Address[]): Promise<(T | null)[]> {
    const found = await mget<T>(this.#cluster, [...addresses, this.#addressOf(seq)]);
    if ((found.pop() as Head | null)?.hash === hash || seq === 0) return found;
    this.#known = null;
    throw new ThroughlineError(
      'STORE_UNAVAILABLE',
      `Ledger entry ${seq} has gone or changed since this process read it. If the store was restored, try again. If not, run throughline verify.`,
    );
  }

  async head(): Promise<Head> {
    const known = this.#known;
    const { stage, ...head } = await this.#newestFrom(known ?? (await this.#searchNewest()));
    if (head.seq === known?.seq) return known;
    if (stage) await this.#finishOnce(head.seq, () => this.#finish(head.seq, stage));
    this.#cluster.markStale(RECORD_INDICES);
    this.#advance(head);
    return head;
  }

  async entries(after: number, limit: number): Promise<LedgerEntry[]> {
    const known = this.#known && this.#known.seq >= after + limit ? this.#known : await this.head();
    const stored = await this.#read<StoredEntry>(after + 1, Math.max(0, Math.min(limit, known.seq - after)));
    return stored.flatMap((one) => {
      if (!one) return [];
      const { tenant_id: _tenant, stage: _stage, ...entry } = one;
      return [entry];
    });
  }

  /** The commit point. False where another writer's entry took the place. */
  async create(entry: LedgerEntry, stage: Stage): Promise<boolean> {
    const { index, id } = this.#addressOf(entry.seq);
    const document = { tenant_id: this.tenant, ...entry, [stageField(LAYOUT_VERSION)]: stage };
    const created = await this.#cluster.send((client) =>
      client.create({ index: this.#cluster.name(index), id, document }).then(
        () => true,
        (error: unknown) => (statusOf(error) === 409 ? false : Promise.reject(error)),
      ),
    );
    if (created) return true;
    // The winner may be an earlier try of ours, whose answer was lost.
    for (;;) {
      const [winner] = await this.#read<StoredHead>(entry.seq, 1, HEAD_FIELDS);
      if (winner) return winner.stage?.id === stage.id;
      await sleep(20);
    }
  }

  /** Copies this process's own entry into the indices. */
  async carryOut(entry: LedgerEntry, stage: Stage, writes: readonly Write[], before: Before): Promise<void> {
    // A reader in this process may have seen the entry first, and be waiting for just this.
    this.#finishing.delete(entry.seq);
    await this.#finishOnce(entry.seq, () => this.#apply(entry, stage, writes, before, false));
    const { ledger_id, seq, hash, received_at } = entry;
    this.#advance({ ledger_id, seq, hash, received_at });
  }

  #advance(head: Head): void {
    if (!this.#known || head.seq > this.#known.seq) this.#known = head;
  }

  #finishOnce(seq: number, finish: () => Promise<void>): Promise<void> {
    const finishing = this.#finishing.get(seq) ?? finish().finally(() => this.#finishing.delete(seq));
    this.#finishing.set(seq, finishing);
    return finishing;
  }

  async #finish(seq: number, stage: Stage): Promise<void> {
    for (const pause of GRACE_PAUSES_MS) {
      if (!(await isStaged(this.#cluster, stage))) return;
      await sleep(pause);
    }
    const [[entry], parts] = await Promise.all([this.#read<StoredEntry>(seq, 1), readStage(this.#cluster, stage)]);
    if (!entry || !parts) return;
    const { drafts, before } = contentOf(parts);
    const previous = { ledger_id: entry.ledger_id, seq: seq - 1, hash: entry.previous, received_at: '' };
    const plan = planOver(before, previous, entry.repository, [drafts], entry.received_at);
    if (plan.entry?.hash !== entry.hash) {
      throw new ThroughlineError(
        'STORE_DAMAGED',
        `The staged records of ledger entry ${seq} are not the ones that it names. They were left as they are. Restore the store from a snapshot.`,
      );
    }
    await this.#apply(entry, stage, plan.writes, before, true);
  }

  async #apply(
    entry: LedgerEntry,
    stage: Stage,
    writes: readonly Write[],
    before: Before,
    replay: boolean,
  ): Promise<void> {
    for (const operations of operationsOf(this.scopeOf(entry.repository), writes, before, replay)) {
      await bulk(this.#cluster, operations);
      this.#cluster.markStale(operations.map(({ index }) => index));
    }
    await dropParts(this.#cluster, partAddresses(stage));
  }

  /** A search may lag, so it only says where to start. */
  async #searchNewest(): Promise<StoredHead> {
    const body = {
      query: { term: { tenant_id: this.tenant } },
      sort: [{ seq: 'desc' as const }],
      size: 1,
      _source: HEAD_FIELDS,
    };
    const [response] = await msearch<StoredHead>(this.#cluster, [{ index: 'cot-ledger', body }]);
    return withStage(response?.hits.hits[0]?._source ?? EMPTY_HEAD);
  }

  async #newestFrom(start: StoredHead): Promise<StoredHead> {
    let newest = start;
    for (let count = 4; ; count = Math.min(8 * count, 2_000)) {
      const from = newest.seq + 1;
      const next = await this.#read<StoredHead>(from, count, HEAD_FIELDS);
      const last = next.findLastIndex((entry) => entry !== null);
      if (last >= 0) newest = { ...(next[last] as StoredHead), seq: from + last };
      if (last < count - 1) return newest;
    }
  }

  async #read<T>(from: number, count: number, fields?: string[]): Promise<(T | null)[]> {
    const addresses = Array.from({ length: count }, (_, i) => this.#addressOf(from + i));
    return (await mget<T>(this.#cluster, addresses, fields)).map(withStage);
  }

  #addressOf(seq: number): Address {
    return { index: 'cot-ledger', id: `${this.tenant}:${seq}` };
  }
}
