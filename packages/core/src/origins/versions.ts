import type { Context } from '../ports/index.ts';
import { type AnyBody, type Origin, RECORD_KINDS, type RecordKind } from '../records/index.ts';
import { standingDisputes } from './disputes.ts';

/** A scanned file may have thousands. */
export const MAX_VERSIONS = 1_000;

export interface RecordVersion {
  kind: RecordKind;
  id: string;
  /** Null for a dispute, which was never served. */
  version: number | null;
  status: 'served' | 'superseded' | 'disputed';
  /** Who sent it. Null is this machine. */
  origin: Origin | null;
  /** The ledger's entry that holds it. */
  seq: number;
  receivedAt: string | null;
  body: AnyBody;
}

/** A record's versions, oldest first, then its disputes. Empty for an id that is unknown, erased or expired. */
export async function recordVersions(ctx: Context, id: string): Promise<RecordVersion[]> {
  const found: RecordVersion[] = [];
  for (const kind of RECORD_KINDS) {
    const [newest] = await ctx.store.get(kind, [id]);
    if (!newest) continue;
    const last = newest.stamp.version;
    const count = Math.min(last, MAX_VERSIONS);
    const refs = Array.from({ length: count }, (_, i) => ({ id, version: last - count + 1 + i }));
    for (const row of await ctx.store.versions(kind, refs)) {
      if (!row) continue;
      const { stamp, ...body } = row;
      const { version, seq, provenance } = stamp;
      // A stamp keeps the time of the first version.
      const receivedAt = (await ctx.store.entries(seq - 1, 1))[0]?.received_at ?? null;
      const status = version === last ? 'served' : 'superseded';
      found.push({ kind, id, version, status, origin: provenance?.sender ?? null, seq, receivedAt, body });
    }
  }
  const disputes = await standingDisputes(ctx, { record_id: id });
  const rows = await ctx.store.get(
    'dispute',
    disputes.map((dispute) => dispute.id ?? ''),
  );
  for (const [i, { kind, origin, body, receivedAt }] of disputes.entries()) {
    const seq = rows[i]?.stamp.seq ?? 0;
    found.push({ kind, id, version: null, status: 'disputed', origin, seq, receivedAt, body: body ?? {} });
  }
  return found;
}
