import { join } from 'node:path';
import { logTrace } from '@throughline/core/logging';
import { prune, pruneIfDue } from '@throughline/runtime/retention';
import { createLog } from '@throughline/runtime/serve';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { step } from '../api/server.ts';
import { noCluster } from '../contract/stores.ts';
import { createIndices } from '../kit/cluster.ts';
import { sandbox } from '../kit/index.ts';
import { CART, expectErasure, expectSecretsErased, lineageWith } from './erasure.ts';
import { EVERYTHING, filesHolding, REASONING, recordedShop } from './shop.ts';

const DAY = 86_400_000;

function cluster() {
  const indices = createIndices();
  onTestFinished(indices.dispose);
  return indices.settings;
}

async function pruneIn(days, box, options = {}, env = {}) {
  const project = await box.open({ env });
  project.context.now = () => new Date(Date.now() + days * DAY).toISOString();
  return prune(project, options);
}

for (const [kind, settings] of [
  ['sqlite', () => ({ COT_RETENTION_DAYS: '90' })],
  ['elasticsearch', cluster],
]) {
  describe.skipIf(kind === 'elasticsearch' && noCluster)(kind, () => {
    test('prune archives and drops old traces, keeps their lineage, and an import does not bring them back', async () => {
      const shop = await recordedShop(settings());
      const archive = join(shop.base, 'archive.jsonl');
      expect((await pruneIn(89, shop, { archive })).repositories).toEqual([]);
      expect((await pruneIn(91, shop, { archive })).repositories).toMatchObject([{ records: { trace: 3 } }]);
      await shop.ok(['import', '--refresh', shop.transcripts, archive]);
      expect(await shop.query(CART)).toEqual(lineageWith('EXPIRED', 0));
      expect(JSON.stringify(await shop.query(EVERYTHING))).not.toMatch(/Zanzibar|logging/);
      await shop.ok(['verify']);

      const elsewhere = sandbox();
      await elsewhere.ok(['import', archive]);
      expect(await elsewhere.ok(['search', 'quokka'])).toContain(REASONING);
    });
  });
}

// On a cluster it has to wait, and does so beside the other tests that wait, in faults/team.test.ts.
test('erase removes what matches, names the copies, and the ledger still verifies', async () => {
  await expectErasure(await recordedShop());
});

test("secrets lists what today's rules would redact without showing it, and erases it on request", async () => {
  const shop = await recordedShop();
  await expectSecretsErased(shop);
  expect(filesHolding(join(shop.root, '.git/throughline'), 'quokka')).toEqual([]);
});

test('SQLite keeps everything unless a retention is set', async () => {
  expect(await pruneIn(5_000, await recordedShop())).toMatchObject({ retentionDays: null, repositories: [] });
});

test("erased words are in no file of the store, though a server has it open and another worktree's index held them", async () => {
  const shop = await recordedShop();
  const data = join(shop.root, '.git', 'throughline');
  shop.git('worktree', 'add', '-q', join(shop.base, 'second'));
  await shop.ok(['scan'], { cwd: join(shop.base, 'second') });
  await shop.serve();
  expect(await shop.json(['erase', '--matching', 'Zanzibar', '--dry-run'])).toMatchObject({
    records: { trace: 1 },
    erased: false,
  });
  expect(filesHolding(data, 'Zanzibar')).not.toEqual([]);
  await shop.ok(['erase', '--matching', 'Zanzibar']);
  expect(filesHolding(data, 'Zanzibar')).toEqual([]);
});

test('an erased document is scanned again once its file is mended', async () => {
  const shop = await recordedShop();
  expect((await shop.json(['erase', '--matching', 'total is exact'])).unreachable).toContainEqual({
    kind: 'file',
    where: 'prd.md',
  });
  shop.write({ 'prd.md': '## US-01 Cart total\nMended.\n' });
  expect(await shop.query('{ artifact(path: "src/cart.ts") { requirements { text } } }')).toEqual({
    artifact: { requirements: [{ text: 'Mended.' }] },
  });
  expect(filesHolding(join(shop.root, '.git', 'throughline'), 'total is exact')).toEqual([]);
  await shop.ok(['verify']);
});

test('erase refuses an unknown id, a text that would match everything, and no selection', async () => {
  const shop = await recordedShop();
  const statuses = await Promise.all(
    [['nothing'], ['--matching', 'e'], []].map(async (args) => (await shop.run(['erase', ...args])).status),
  );
  expect(statuses).toEqual([1, 1, 2]);
  expect((await shop.query(CART)).traces.totalCount).toBe(3);
});

test('a server prunes by itself, into its archive folder', async () => {
  const shop = await recordedShop();
  shop.write({
    'later.cjs': `const Real = Date; globalThis.Date = class extends Real { constructor(...a) { super(...(a.length ? a : [Real.now() + ${2 * DAY}])); } };`,
  });
  const archive = join(shop.base, 'archive');
  const env = {
    COT_RETENTION_DAYS: '1',
    COT_ARCHIVE_DIR: archive,
    NODE_OPTIONS: `--require ${join(shop.root, 'later.cjs')}`,
  };
  const { child } = await shop.serve(['serve'], { env });
  await vi.waitFor(() => expect(child.output.stderr).toContain('"pruned"'), { timeout: 60_000, interval: 100 });
  expect(await shop.query(CART)).toEqual(lineageWith('EXPIRED', 0));
  expect(filesHolding(archive, REASONING)).toHaveLength(1);
});

test.skipIf(noCluster)("a server with no retention of its own doesn't cut the team's to the default", async () => {
  const box = sandbox(cluster());
  const [team, laptop] = [await box.open({ env: { COT_RETENTION_DAYS: '365' } }), await box.open()];
  await logTrace(team.context, step('t'));
  const keptAfter = async (days, project) => {
    project.context.now = () => new Date(Date.now() + days * DAY).toISOString();
    await pruneIfDue(project, new AbortController().signal, createLog('silent'));
    return (await project.context.store.get('trace', ['t']))[0] !== null;
  };
  expect([await keptAfter(100, team), await keptAfter(102, laptop)]).toEqual([true, true]);
  expect(await keptAfter(140, laptop)).toBe(false);
});
