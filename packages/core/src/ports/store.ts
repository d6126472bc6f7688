import type { Head, LedgerEntry, OnWritten, Outcome } from '../ledger/index.ts';
import type { Draft, IndexName, IndexRows, RecordKind, RemovalReason } from '../records/index.ts';
import type { Collection, Row } from './collections.ts';
import type { Holding } from './holding.ts';
import type { AnyAggregate, AnyFind, Group, MatchCount, Search } from './query.ts';

/** The ledger belongs to the tenant, records to its repository, and the index to one checkout of that. */
export interface Scope {
  tenant: string;
  repository: string;
  checkout: string;
}

/** The checkout of a repository's first worktree, and the only one of a team server. */
export const MAIN_CHECKOUT = 'main';

export type IndexChange = {
  [N in IndexName]: { name: N; put: readonly IndexRows[N][]; drop: readonly string[] };
}[IndexName];

/** One scope's view of a store. Each read takes a batch, and costs one request to a server. */
export interface Store {
  /** Commits all of the drafts as one ledger entry, or none. Only `append` in core calls it. */
  append(drafts: readonly Draft[], onWritten?: OnWritten): Promise<Outcome[]>;

  /** Newest versions, at once after a write. Null for an id that is unknown or sealed. */
  get<C extends Collection>(from: C, ids: readonly string[]): Promise<(Row<C> | null)[]>;
  /** Exact versions, as the ledger names them. Null for one that is unknown or sealed. */
  versions<K extends RecordKind>(kind: K, refs: readonly { id: string; version: number }[]): Promise<(Row<K> | null)[]>;
  /** Why each record was sealed, or null where it wasn't. */
  seals(kind: RecordKind, ids: readonly string[]): Promise<(RemovalReason | null)[]>;

  find<const Q extends readonly AnyFind[]>(queries: Q): Promise<{ -readonly [I in keyof Q]: Row<Q[I]['from']>[] }>;
  aggregate(queries: readonly AnyAggregate[]): Promise<Group[][]>;
  search(query: Search): Promise<Row<'trace'>[]>;
  countMatches(query: MatchCount): Promise<number>;

  head(): Promise<Head>;
  /** The tenant's entries after `seq`, in order and without gaps, whichever repository they are for. */
  entries(seq: number, limit: number): Promise<LedgerEntry[]>;
  /** Finishes what a killed writer left, and makes every committed record visible to `find` and `search`. */
  settle(): Promise<void>;

  /** Visible to `find` when it resolves. */
  writeIndex(changes: readonly IndexChange[]): Promise<void>;
  clearIndex(): Promise<void>;
  /** Clears sealed bodies out of free pages, logs and segments. A server may be left to clear expired ones by itself. */
  compact(reason: RemovalReason): Promise<void>;

  /** Where the store can: a view for reading that sees no later write. Release it soon, since the log grows meanwhile. */
  snapshot?(): Promise<{ store: Store; state: State; release(): void }>;
  /** On a request's store, while it keeps to one index: the head that this has reached, and the state as of then. */
  heldIndex?(): Promise<{ head: Head; state: State } | null>;
  /** On a store whose index catches up before each read: the store beneath, for the code that does the catching up. */
  asItStands?(): Store;
}

/** Small mutable values: offsets, cursors and tokens. */
export interface State {
  get<T>(key: string): Promise<T | null>;
  set(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
  list<T>(prefix: string): Promise<{ key: string; value: T }[]>;
  /** Runs `work` while no other caller, in any process, runs under this name. A killed holder lets go. */
  exclusive<T>(name: string, work: () => Promise<T>): Promise<T>;
}

export interface Health {
  ok: boolean;
  /** What is wrong, where something is. */
  detail: string | null;
}

/** An open database or cluster. */
export interface Backend {
  readonly kind: 'sqlite' | 'elasticsearch';
  readonly state: State;
  store(scope: Scope): Store;
  tenants(): Promise<string[]>;
  repositories(tenant: string): Promise<string[]>;
  /** All that is stored for a tenant, whatever its ledger says, a page at a time. */
  inspect(tenant: string): AsyncIterable<Holding[]>;
  health(): Promise<Health>;
  close(): Promise<void>;
}
