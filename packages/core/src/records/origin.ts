export const ORIGIN_WAYS = ['share', 'token', 'api', 'file', 'tool'] as const;

/** Where a version came from, if not from this machine. Its receiver sets it, never its sender. */
export interface Origin {
  /** `api` is a server that has no tokens, and `tool` another tool's records, in a file or in git. */
  via: (typeof ORIGIN_WAYS)[number];
  /** A share's clone, a token's id or a file's path. */
  id: string;
  /** Who signed the share, the token's label, or what a tool's records are called. */
  name?: string | undefined;
  /** What the sender proved that it holds: the key that signed a share, or the hash of a pusher's secret. */
  key?: string | undefined;
}

/** Some fields of a record, and whose word they are. */
export interface Account {
  origin: Origin;
  fields: string[];
}

/** Whose word a version is. It stands in the ledger, and is left out where all of it is this machine's. */
export interface Provenance {
  /** Who sent this version. Null is this machine. */
  sender: Origin | null;
  /** Whose record it is. Only they, and this machine, can change what it says. */
  supplier: Origin | null;
  /** Gaps that others have filled. */
  added: Account[];
  /** What was served until this machine saw otherwise. */
  overruled: Account[];
}

/** Whether `sender` is the one that supplied a record. Null is this machine. */
export function speaksFor(sender: Origin | null, supplier: Origin | null): boolean {
  if (sender === null || supplier === null) return sender === supplier;
  if (sender.via !== supplier.via) return false;
  const same = (member: keyof Origin): boolean => supplier[member] !== undefined && sender[member] === supplier[member];
  // Whoever can push to the remote can use a clone's name, so what was signed answers to its key alone.
  if (sender.via === 'share') return supplier.key === undefined ? same('id') : same('key');
  // A token that has been rotated keeps its label, or its holder's secret.
  return same('id') || (sender.via === 'token' && (same('name') || same('key')));
}

/** Whether this machine observed the record, and was not only told of it. */
export function isOwn({ stamp }: { id: string; stamp?: { provenance?: Provenance } }): boolean {
  return !stamp?.provenance?.supplier;
}
