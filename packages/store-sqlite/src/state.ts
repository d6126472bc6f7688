import { dirname, join } from 'node:path';
import { type State, takingTurns } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import type Sqlite from 'better-sqlite3';
import { conditionSql } from './conditions.ts';
import type { Database } from './database.ts';
import { explained } from './failures.ts';
import { openPrivate, whenFree } from './files.ts';

export function sqliteState(db: Database): State {
  const inTurn = takingTurns();
  return {
    get: (key) => db.read(() => JSON.parse(db.value('SELECT value FROM state WHERE key = ?', [key]) ?? 'null')),
    set: (key, value) =>
      db.write(() => void db.run('REPLACE INTO state VALUES (?, ?)', [key, JSON.stringify(value ?? null)])),
    delete: (key) => db.write(() => void db.run('DELETE FROM state WHERE key = ?', [key])),
    list: (prefix) =>
      db.read(() => {
        const { text, values } = conditionSql('key', { prefix });
        const rows = db.rows<[string, string]>(`SELECT key, value FROM state WHERE ${text} ORDER BY key`, values);
        return rows.map(([key, value]) => ({ key, value: JSON.parse(value) }));
      }),
    exclusive: (name, work) =>
      inTurn(name, async () => {
        const lock = await takeLock(join(dirname(db.file), 'locks', sha256(name).slice(0, 24)), () =>
          db.tell(`Waiting for another Throughline process to finish its work on the store (${name.split('/')[0]}).`),
        );
        try {
          return await work();
        } finally {
          lock.close();
        }
      }),
  };
}

/** An open transaction on an empty database: a file lock that the system drops when its holder dies. */
async function takeLock(file: string, onLongWait: () => void): Promise<Sqlite.Database> {
  let lock: Sqlite.Database | undefined;
  try {
    const opened = openPrivate(file);
    lock = opened;
    return await whenFree(() => opened.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE'), Infinity, onLongWait);
  } catch (error) {
    lock?.close();
    throw explained(error, file);
  }
}
