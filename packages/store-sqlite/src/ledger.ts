import { EMPTY_HEAD, type Head, type LedgerEntry } from '@throughline/core/ledger';
import type { Database } from './database.ts';

export function readHead(db: Database, tenant: string): Head {
  const [row] = db.rows<[string, number, string, string]>(
    'SELECT ledger_id, seq, hash, received_at FROM ledger WHERE tenant = ? ORDER BY seq DESC LIMIT 1',
    [tenant],
  );
  if (!row) return EMPTY_HEAD;
  const [ledger_id, seq, hash, received_at] = row;
  return { ledger_id, seq, hash, received_at };
}

export function readEntries(db: Database, tenant: string, after: number, limit: number): LedgerEntry[] {
  const rows = db.rows<[string, number, string, string, string, string, string]>(
    `SELECT ledger_id, seq, previous, repository, received_at, records, hash FROM ledger
     WHERE tenant = ? AND seq > ? ORDER BY seq LIMIT CAST(? AS INTEGER)`,
    [tenant, after, limit],
  );
  return rows.map(([ledger_id, seq, previous, repository, received_at, records, hash]) => {
    return { ledger_id, seq, previous, repository, received_at, records: JSON.parse(records), hash };
  });
}

export function writeEntry(db: Database, tenant: string, entry: LedgerEntry): void {
  const { seq, ledger_id, previous, repository, received_at, hash, records } = entry;
  const values = [tenant, seq, ledger_id, previous, repository, received_at, hash, JSON.stringify(records)];
  db.run('INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?)', values);
}
