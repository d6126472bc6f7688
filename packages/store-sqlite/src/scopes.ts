import { type Collection, isIndexName, type Scope } from '@throughline/core/ports';
import type { Database } from './database.ts';

/** Matches no row, for a scope in which nothing was ever written. */
const UNWRITTEN = 0;

function keyOf({ tenant, repository, checkout }: Scope, collection: Collection): string[] {
  return [tenant, repository, isIndexName(collection) ? checkout : ''];
}

/** The number that stands for a scope in a collection's rows. Records are shared by all checkouts. */
export function scopeNumber(db: Database, scope: Scope, collection: Collection): number {
  const sql = 'SELECT _scope FROM scopes WHERE tenant = ? AND repository = ? AND checkout = ?';
  return db.value<number>(sql, keyOf(scope, collection)) ?? UNWRITTEN;
}

export function writableScopeNumber(db: Database, scope: Scope, collection: Collection): number {
  const known = scopeNumber(db, scope, collection);
  if (known !== UNWRITTEN) return known;
  return Number(db.run('INSERT INTO scopes VALUES (NULL, ?, ?, ?)', keyOf(scope, collection)).lastInsertRowid);
}
