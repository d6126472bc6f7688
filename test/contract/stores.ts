import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openElasticsearch } from '@throughline/store-elasticsearch';
import { openSqlite } from '@throughline/store-sqlite';
import { afterAll, beforeAll, describe } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { lacks } from '../kit/index.ts';
import { contextOn } from './context.ts';

export { contextOn };

export const noCluster = lacks(CLUSTER_URL, CLUSTER_NEED);

const PLACES = {
  sqlite() {
    const folder = mkdtempSync(join(tmpdir(), 'throughline-store-'));
    return {
      settings: { COT_DATA_DIR: folder },
      options: { folder },
      open: () => openSqlite({ folder }),
      dispose: () => rmSync(folder, { recursive: true, force: true }),
    };
  },
  elasticsearch() {
    const indices = createIndices();
    return { ...indices, open: (changes = {}) => openElasticsearch({ ...indices.options, ...changes }) };
  },
};

export function newScope() {
  return { tenant: `t-${randomUUID().slice(0, 8)}`, repository: 'shop', checkout: 'main' };
}

/** A suite on one store, which its tests share. Each takes a tenant of its own with `subject.fresh()`. */
export function describeStore(kind, title, define) {
  describe.skipIf(kind === 'elasticsearch' && noCluster)(`${title} (${kind})`, () => {
    const opened = [];
    const subject = {
      kind,
      /** Another connection, as a second process would have. */
      async open(changes) {
        opened.push(await subject.place.open(changes));
        return opened.at(-1);
      },
      fresh() {
        const scope = newScope();
        return { scope, store: subject.backend.store(scope), ctx: contextOn(subject.backend, scope) };
      },
    };
    beforeAll(async () => {
      subject.place = PLACES[kind]();
      subject.backend = await subject.open();
      await subject.backend.state.get('creates the indices');
    });
    afterAll(async () => {
      for (const backend of opened) await backend.close();
      await subject.place.dispose();
    });
    define(subject);
  });
}

export function describeStores(title, define) {
  for (const kind of Object.keys(PLACES)) describeStore(kind, title, define);
}
