import type { RecordKind, RemovalReason, Stamp } from '../records/index.ts';
import type { Collection } from './collections.ts';

/** One version of a record, newest or not. Its stamp is as stored, and so not to be trusted. */
export interface HeldVersion {
  is: 'version';
  repository: string;
  kind: RecordKind;
  id: string;
  stamp: Partial<Stamp> | null;
}

export interface HeldSeal {
  is: 'seal';
  repository: string;
  kind: RecordKind;
  id: string;
  reason: RemovalReason;
  removal_id: string;
}

/** Something that queries read, such as a filter column or the search terms, disagrees with the body it comes from. */
export interface HeldFault {
  is: 'fault';
  /** These three are null where the fault is not in one row. */
  repository: string | null;
  kind: Collection | null;
  id: string | null;
  detail: string;
}

export type Holding = HeldVersion | HeldSeal | HeldFault;
