import type { Provenance } from './origin.ts';

/** What the ledger says of one version of a record. */
export interface Stamp {
  version: number;
  seq: number;
  /** Where the first version stands in the feed. */
  cursor: string;
  /** When the first version was received. Retention counts from here. */
  received_at: string;
  digest: string;
  provenance?: Provenance;
}

export type Stored<T> = T & { stamp: Stamp };
