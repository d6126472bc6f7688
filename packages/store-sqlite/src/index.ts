import { join } from 'node:path';
import { messageOf } from '@throughline/core/errors';
import { AppendQueue } from '@throughline/core/ledger';
import type { Backend } from '@throughline/core/ports';
import { commit } from './commit.ts';
import { Database } from './database.ts';
import { inspect } from './inspect.ts';
import { prepareSchema } from './schema.ts';
import { Snapshots } from './snapshots.ts';
import { sqliteState } from './state.ts';
import { sqliteStore } from './store.ts';

export { connect } from './binding.ts';

export const STORE_FILE = 'store.db';

export interface SqliteOptions {
  folder: string;
  /** Hears of a long wait, and of a long upgrade. */
  warn?: (message: string) => void;
}

export async function openSqlite({ folder, warn }: SqliteOptions): Promise<Backend> {
  const db = new Database(join(folder, STORE_FILE), warn);
  try {
    await prepareSchema(db);
  } catch (error) {
    db.close();
    throw error;
  }

  const queues = new Map<string, AppendQueue>();
  function queueOf(tenant: string): AppendQueue {
    const queue =
      queues.get(tenant) ??
      new AppendQueue((repository, batches) => db.write(() => commit(db, tenant, repository, batches)));
    queues.set(tenant, queue);
    return queue;
  }
  const names = (sql: string, values: string[] = []): Promise<string[]> =>
    db.read(() => db.rows<[string]>(sql, values).flat());
  const snapshots = new Snapshots(db.file);

  return {
    kind: 'sqlite',
    state: sqliteState(db),
    store: (scope) => ({
      ...sqliteStore(db, scope, queueOf(scope.tenant)),
      async snapshot() {
        const frozen = await snapshots.lend();
        const store = sqliteStore(frozen, scope, queueOf(scope.tenant));
        return { store, state: sqliteState(frozen), release: () => snapshots.takeBack(frozen) };
      },
    }),
    tenants: () => names("SELECT DISTINCT tenant FROM scopes WHERE checkout = '' ORDER BY 1"),
    repositories: (tenant) =>
      names("SELECT repository FROM scopes WHERE tenant = ? AND checkout = '' ORDER BY 1", [tenant]),
    inspect: (tenant) => inspect(db.file, tenant),
    async health() {
      try {
        await names('SELECT hash FROM ledger LIMIT 1');
        return { ok: true, detail: null };
      } catch (error) {
        return { ok: false, detail: messageOf(error) };
      }
    },
    async close() {
      for (const queue of queues.values()) await queue.drained();
      snapshots.close();
      db.close();
    },
  };
}
