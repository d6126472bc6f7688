import { randomUUID } from 'node:crypto';
import { ThroughlineError } from '../errors/index.ts';
import { type Draft, digestedJson, type RecordKind, type Records, type Stamp, sha256 } from '../records/index.ts';
import { entryHash, formatCursor, type Head, type LedgerEntry } from './entry.ts';
import { mergeBodies } from './merge.ts';

export type Outcome = 'created' | 'updated' | 'unchanged' | 'sealed';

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
      let next = digested(draft.kind, draft.body);
      if (before && next.digest !== before.stamp.digest) next = digested(draft.kind, mergeBodies(draft, before.body()));
      const { body, json, digest } = next;
      if (digest === before?.stamp.digest) return 'unchanged';
      const stamp: Stamp = before
        ? { ...before.stamp, version: before.stamp.version + 1, seq, digest }
        : {
            version: 1,
            seq,
            cursor: formatCursor({ seq, position: writes.length + added.length }),
            received_at,
            digest,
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

function digested(kind: RecordKind, body: object): { body: object; json: string; digest: string } {
  const json = digestedJson(kind, body);
  return { body, json, digest: sha256(json) };
}
