import { type HeldSeal, type HeldVersion, type Holding, isIndexName, type Store } from '../ports/index.ts';
import type { Findings } from './findings.ts';
import { groupBy, readEach, readEntries, UNREADABLE } from './reading.ts';

const CACHED_REFS = 200_000;
/** Entries this close together are read in one request. */
const NEAR = 8;

/** Checks that the ledger accounts for everything that the store holds. */
export class HeldCheck {
  readonly #storeOf: (repository: string) => Store;
  readonly #findings: Findings;
  /** What recently used entries list. Rows come roughly in ledger order, so few are needed at a time. */
  readonly #listed = new Map<number, Set<string>>();
  #cached = 0;

  constructor(storeOf: (repository: string) => Store, findings: Findings) {
    this.#storeOf = storeOf;
    this.#findings = findings;
  }

  async check(holdings: readonly Holding[]): Promise<void> {
    const versions = holdings.filter((holding) => holding.is === 'version');
    for (const group of groupBy(versions, ({ kind, repository }) => `${kind} ${repository}`))
      await this.#checkVersions(group);
    const seals = holdings.filter((holding) => holding.is === 'seal');
    for (const group of groupBy(seals, ({ repository }) => repository)) await this.#checkSeals(group);
    for (const fault of holdings.filter((holding) => holding.is === 'fault'))
      this.#findings.add(
        fault.kind === null ? 'damaged' : isIndexName(fault.kind) ? 'index' : 'edited',
        fault,
        fault.detail,
      );
  }

  async #checkVersions(versions: [HeldVersion, ...HeldVersion[]]): Promise<void> {
    const [{ repository, kind }] = versions;
    const store = this.#storeOf(repository);
    await this.#load(
      store,
      versions.map(({ stamp }) => stamp?.seq ?? 0),
    );
    const seals = await store.seals(
      kind,
      versions.map(({ id }) => id),
    );
    for (const [i, { id, stamp }] of versions.entries()) {
      const subject = { repository, kind, id };
      const version = stamp?.version ?? 0;
      if (!this.#listed.get(stamp?.seq ?? 0)?.has(JSON.stringify([repository, kind, id, version, stamp?.digest])))
        this.#findings.add(
          'inserted',
          subject,
          `${version > 1 ? `Version ${version}` : 'It'} is stored, but no ledger entry lists it.`,
        );
      // Read again, since it may have been sealed after it was seen.
      else if (seals[i] && (await store.versions(kind, [{ id, version }]))[0])
        this.#findings.add('inserted', subject, `It was ${seals[i]}, but a body is stored.`);
    }
  }

  async #checkSeals(seals: [HeldSeal, ...HeldSeal[]]): Promise<void> {
    const store = this.#storeOf(seals[0].repository);
    // A seal may have been seen before its removal record was stored.
    await store.settle();
    const ids = [...new Set(seals.map(({ removal_id }) => removal_id))];
    const asked = new Set<string>();
    for (const removal of await readEach(ids, (some) => store.get('removal', some))) {
      if (removal === UNREADABLE || !Array.isArray(removal?.targets)) continue;
      for (const { kind, id } of removal.targets) asked.add(JSON.stringify([removal.id, removal.reason, kind, id]));
    }
    for (const seal of seals) {
      if (!asked.has(JSON.stringify([seal.removal_id, seal.reason, seal.kind, seal.id])))
        this.#findings.add('deleted', seal, `It is marked as ${seal.reason}, but no removal in the ledger says so.`);
    }
  }

  async #load(store: Store, seqs: readonly number[]): Promise<void> {
    if (this.#cached > CACHED_REFS) {
      this.#listed.clear();
      this.#cached = 0;
    }
    const wanted = [...new Set(seqs)].filter((seq) => Number.isSafeInteger(seq) && seq > 0 && !this.#listed.has(seq));
    const runs: { first: number; last: number }[] = [];
    for (const seq of wanted.sort((a, b) => a - b)) {
      const run = runs.at(-1);
      if (run && seq - run.last <= NEAR && seq - run.first < 200) run.last = seq;
      else runs.push({ first: seq, last: seq });
    }
    for (const { first, last } of runs) {
      for (const { seq, repository, records } of await readEntries(store, first - 1, last - first + 1)) {
        this.#listed.set(
          seq,
          new Set(
            records.map(({ kind, id, version, digest }) => JSON.stringify([repository, kind, id, version, digest])),
          ),
        );
        this.#cached += records.length;
      }
    }
  }
}
