import { randomUUID } from 'node:crypto';
import { ThroughlineError } from '../errors/index.ts';
import {
  type Draft,
  digestedJson,
  type Provenance,
  type RecordKind,
  type Records,
  type Stamp,
  sha256,
} from '../records/index.ts';
import { entryHash, formatCursor, type Head, type LedgerEntry } from './entry.ts';
import { mergeBodies } from './merge.ts';
import { ALL_OWN, isSameWord, reconcile } from './reconcile.ts';

/** `disputed`: it came from outside and contradicts what is held, so nothing is written. */
export type Outcome = 'created' | 'updated' | 'unchanged' | 'sealed' | 'disputed';

/** What a store has under an id. The body is asked for only when digests differ. */
export type Held = 'sealed' | { stamp: Stamp; body(): object };

/** One version to store. `json` is the body's canonical text without unused later fields, of which `stamp.digest` is the hash. */
export type Write = { [K in RecordKind]: { kind: K; body: Records[K]; json: string; stamp: Stamp } }[RecordKind];

export interface Plan {
  /** Null where nothing is new. */
  entry: LedgerEntry | null;
  /** In the order of `entry.records`. A removal among them seals its targets, after the writes before it. */
  writes: Write[];
  /** For each batch, its drafts' outcomes, or why none of it is taken. */
  results: (Outcome[] | ThroughlineError)[];
}

export interface PlanInput {
  head: Head;
  repository: string;
  /** Independent appends that share one entry. */
  batches: readonly (readonly Draft[])[];
  held(kind: RecordKind, id: string): Held | undefined;
  now: string;
}

/** Decides what an append adds. Stores only carry the plan out, so they can't differ in the record rules. */
export function planEntry({ head, repository, batches, held, now }: PlanInput): Plan {
  const seq = head.seq + 1;
  const received_at = now > head.received_at ? now : head.received_at;
  const writes: Write[] = [];
  const accepted = new Map<string, Held>();

  function planBatch(drafts: readonly Draft[]): Outcome[] {
    const added: Write[] = [];
    const pending = new Map<string, Held>();
    const outcomes = drafts.map((draft): Outcome => {
      const key = `${draft.kind} ${draft.body.id}`;
      const before = pending.get(key) ?? accepted.get(key) ?? held(draft.kind, draft.body.id);
      if (before === 'sealed') return 'sealed';
      const next = nextVersion(draft, before);
      if (typeof next === 'string') return next;
      const { body, json, digest, provenance } = next;
      const cursor = before?.stamp.cursor ?? formatCursor({ seq, position: writes.length + added.length });
      const stamp: Stamp = {
        version: (before?.stamp.version ?? 0) + 1,
        seq,
        cursor,
        received_at: before?.stamp.received_at ?? received_at,
        digest,
        ...(provenance && { provenance }),
      };
      added.push({ kind: draft.kind, body, json, stamp } as Write);
      pending.set(key, { stamp, body: () => body });
      if (draft.kind === 'removal')
        for (const { kind, id } of draft.body.targets) pending.set(`${kind} ${id}`, 'sealed');
      return before ? 'updated' : 'created';
    });
    for (const write of added) writes.push(write);
    for (const [key, value] of pending) accepted.set(key, value);
    return outcomes;
  }

  const results = batches.map((drafts) => {
    try {
      return planBatch(drafts);
    } catch (error) {
      if (error instanceof ThroughlineError) return error;
      throw error;
    }
  });
  if (writes.length === 0) return { entry: null, writes, results };

  const records = writes.map(({ kind, body, stamp }) => ({
    kind,
    id: body.id,
    version: stamp.version,
    digest: stamp.digest,
    ...(stamp.provenance && { provenance: stamp.provenance }),
  }));
  const entry = {
    ledger_id: head.ledger_id || randomUUID(),
    seq,
    previous: head.hash,
    repository,
    received_at,
    records,
  };
  return { entry: { ...entry, hash: entryHash(entry) }, writes, results };
}

interface Next {
  body: object;
  json: string;
  digest: string;
  provenance?: Provenance | undefined;
}

function nextVersion(draft: Draft, before: Exclude<Held, 'sealed'> | undefined): Next | 'unchanged' | 'disputed' {
  const { kind, origin, planned } = draft;
  const given = digested(kind, draft.body);
  if (planned) return { ...given, ...planned };
  if (!before) return { provenance: origin && { ...ALL_OWN, sender: origin, supplier: origin }, ...given };
  const { digest, provenance: held } = before.stamp;
  if (!origin && !held) {
    const next = given.digest === digest ? given : digested(kind, mergeBodies(draft, before.body()));
    return next.digest === digest ? 'unchanged' : next;
  }
  const version = reconcile(draft, { body: before.body(), provenance: held ?? ALL_OWN });
  if (version === 'disputed') return version;
  const { provenance } = version;
  const next = digested(kind, version.body);
  // To see for itself what it was told changes no field, but takes the record out of its supplier's hands.
  if (next.digest === digest && isSameWord(provenance, held ?? ALL_OWN)) return 'unchanged';
  const { sender, supplier, added, overruled } = provenance;
  return sender || supplier || added.length + overruled.length > 0 ? { ...next, provenance } : next;
}

function digested(kind: RecordKind, body: object): Next {
  const json = digestedJson(kind, body);
  return { body, json, digest: sha256(json) };
}
