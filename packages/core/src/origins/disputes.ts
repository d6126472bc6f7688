import { Claims } from '../ledger/index.ts';
import { type Context, findAll, getMap, type Row, type Where } from '../ports/index.ts';
import { type AnyBody, fillDefaults, type Origin, RECORD_KINDS, type RecordKind } from '../records/index.ts';

/** An account of a record that is kept, and not served. */
export interface Dispute {
  /** Null where it is an earlier version, which was served until this machine saw otherwise. */
  id: string | null;
  kind: RecordKind;
  recordId: string;
  origin: Origin;
  /** Where it differs from what is served. */
  fields: string[];
  /** The version that is not served, and the one that is. Null where `id` is. */
  body: AnyBody | null;
  held: AnyBody | null;
  receivedAt: string | null;
}

/** Oldest first. One that the record has since come to agree with is none. */
export async function standingDisputes(ctx: Context, where: Where<'dispute'> = {}): Promise<Dispute[]> {
  const rows = await findAll(ctx.store, { from: 'dispute', where, order: ['timestamp'] });
  const served = new Map<RecordKind, Map<string, Row<RecordKind>>>();
  for (const kind of RECORD_KINDS) {
    const ids = rows.flatMap((row) => (row.record_kind === kind ? row.record_id : []));
    served.set(kind, await getMap(ctx.store, kind, ids));
  }
  return rows.flatMap(({ id, record_kind: kind, record_id: recordId, origin, version, timestamp }) => {
    const row = served.get(kind)?.get(recordId);
    if (!row) return [];
    const { stamp: _, ...held } = row;
    const body = fillDefaults(kind, { ...version });
    const fields = new Claims(kind, held).contradictions(new Claims(kind, body));
    return fields.length > 0 ? { id, kind, recordId, origin, fields, body, held, receivedAt: timestamp } : [];
  });
}

export function overruledAccounts(kind: RecordKind, { id, stamp }: Pick<Row<RecordKind>, 'id' | 'stamp'>): Dispute[] {
  return (stamp.provenance?.overruled ?? []).map((account) => ({
    id: null,
    kind,
    recordId: id,
    ...account,
    body: null,
    held: null,
    receivedAt: null,
  }));
}
