import type { Collection, Row } from '@throughline/core/ports';
import type { RecordKind, RemovalReason } from '@throughline/core/records';
import type { Database } from './database.ts';
import { parseRow, type StoredText } from './tables.ts';

export function readRow<C extends Collection>(db: Database, scope: number, from: C, id: string): Row<C> | null {
  const [stored] = db.rows<StoredText>(`SELECT _body, _stamp FROM "${from}" WHERE _scope = ? AND id = ?`, [scope, id]);
  return stored ? parseRow(from, stored) : null;
}

export function readVersion<K extends RecordKind>(
  db: Database,
  scope: number,
  kind: K,
  { id, version }: { id: string; version: number },
): Row<K> | null {
  const newest = readRow<RecordKind>(db, scope, kind, id);
  if (newest?.stamp.version === version) return newest as Row<K>;
  const [stored] = db.rows<StoredText>(
    'SELECT _body, _stamp FROM superseded WHERE _scope = ? AND kind = ? AND id = ? AND version = ?',
    [scope, kind, id, version],
  );
  return stored ? parseRow(kind, stored) : null;
}

export function readSeal(db: Database, scope: number, kind: RecordKind, id: string): RemovalReason | null {
  const sql = 'SELECT reason FROM seals WHERE _scope = ? AND kind = ? AND id = ?';
  return db.value<RemovalReason>(sql, [scope, kind, id]) ?? null;
}
