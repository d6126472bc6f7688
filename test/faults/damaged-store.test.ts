import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { connect, STORE_FILE } from '@throughline/store-sqlite';
import { expect, test } from 'vitest';
import { ids, link, removal, trace } from '../contract/drafts.ts';
import { sandbox } from '../kit/index.ts';
import { assertStore } from './kills.ts';
import { verifyIn } from './verified.ts';

async function stored() {
  const box = sandbox();
  const project = await box.open();
  await project.context.store.append([trace('a', { decision: 'Add the cart' }), trace('b\u001b[2J')]);
  await project.close();
  const file = join(project.dataDir, STORE_FILE);
  return { box, file, edit: (sql) => connect(file).exec(sql).close() };
}

test.each([
  ['is not a database', ({ file }) => writeFileSync(file, 'notes\n'.repeat(500)), 'is damaged'],
  ['is cut short', ({ file }) => writeFileSync(file, readFileSync(file).subarray(0, 20_000)), 'is damaged'],
  ['is overwritten in part', ({ file }) => writeFileSync(file, readFileSync(file).fill(7, 8_192)), 'is damaged'],
  ['has lost a table', ({ edit }) => edit('DROP TABLE ledger'), 'is damaged'],
  ["is another program's", ({ edit }) => edit('PRAGMA application_id = 7'), 'not a Throughline database'],
  ['is from a newer version', ({ edit }) => edit('PRAGMA user_version = 900'), 'has layout 900'],
])('a store that %s is named, and left untouched', async (_what, harm, message) => {
  const store = await stored();
  harm(store);
  const before = readFileSync(store.file);
  for (const args of [['verify'], ['reindex']]) {
    const { status, stderr } = await store.box.run(args);
    expect(stderr).toContain(message);
    expect(stderr).toContain('It was left as it is.');
    expect(status).toBe(1);
  }
  expect(readFileSync(store.file).equals(before)).toBe(true);
});

test('verify prints a checkpoint, names an edited record, and exits 1', async () => {
  const { box, edit } = await stored();
  const { checkpoint } = await box.json(['verify']);
  expect(await box.ok(['verify'])).toMatch(
    new RegExp(`Verified 2 records in 1 ledger entry.*unanchored.*${checkpoint}`, 's'),
  );
  expect(await box.ok(['verify', '--checkpoint', checkpoint])).toContain('anchored up to entry 1.');
  expect(await box.run(['verify', '--checkpoint', checkpoint.slice(0, -1)])).toMatchObject({ status: 2 });

  edit("UPDATE trace SET _body = replace(_body, 'coder', 'other') WHERE id != 'a'");
  const { status, stdout } = await box.run(['verify']);
  expect(stdout).toMatch(/edited +trace b\[2J: It differs from what the ledger recorded/);
  expect(stdout).not.toContain(checkpoint);
  expect(status).toBe(1);
});

test.each([
  ['CREATE TRIGGER hide BEFORE INSERT ON TASK BEGIN SELECT RAISE(IGNORE); END', ['The trigger "hide" was added.']],
  ['DROP INDEX revision_by_id', ['The index "revision_by_id" was changed or dropped.']],
  ["INSERT INTO seals VALUES (0, 'trace', 'c', 'erased', 'r')", ['The row c in "seals" belongs to no repository.']],
  [
    "INSERT INTO ledger SELECT tenant, 'x', ledger_id, previous, repository, received_at, hash, records FROM ledger",
    ['The newest entry is not the one in which the chain ends.', 'A ledger entry has the number x.'],
  ],
  ['CREATE INDEX mine ON trace (model); ANALYZE; VACUUM', []],
])('verify checks the file as a whole: %s', async (sql, details) => {
  const { box, edit } = await stored();
  edit(sql);
  const { backend, context } = await box.open();
  expect((await verifyIn(backend, context)).findings.map(({ detail }) => detail)).toEqual(details);
});

test('reindex mends what verify finds in the lineage index', async () => {
  const { box, edit } = await stored();
  await box.ok(['verify']);
  edit('DELETE FROM task');
  expect((await box.run(['verify'])).stdout).toContain('Run `throughline reindex`');
  expect((await box.json(['reindex'])).repositories).toEqual([
    { repository: 'repo', artifacts: 0, links: 0, tasks: 1 },
  ]);
  await box.ok(['verify']);
});

test('a store with other columns and lookups is laid out again from its bodies', async () => {
  const { box, edit } = await stored();
  const earlier = await box.open();
  await earlier.context.store.writeIndex([{ name: 'link', put: [link('l', { sources: ['s'] })], drop: [] }]);
  await earlier.close();
  edit("ALTER TABLE trace DROP COLUMN day; UPDATE layouts SET shape = 'older'");

  const { store } = (await box.open()).context;
  expect(await findAll(store, { from: 'trace', where: { day: '2026-01-01' } })).toHaveLength(2);
  // No record stands behind this link, so bringing the index up to date would drop it.
  expect(ids(await findAll(store.asItStands(), { from: 'link', where: { sources: 's' } }))).toEqual(['l']);
  await assertStore(box, ['a']);
});

test.skipIf(process.platform === 'win32')("only the owner can read a store's files", async () => {
  const box = sandbox({ COT_DATA_DIR: 'new/data' });
  const { context, dataDir } = await box.open();
  await context.state.exclusive('any', () => context.store.append([trace('a')]));
  const paths = readdirSync(dataDir, { recursive: true }).map((name) => join(dataDir, name));
  expect(paths).toContain(join(dataDir, `${STORE_FILE}-wal`));
  expect([dataDir, ...paths].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

test('compacting leaves no sealed word in any file, even while another connection is open', async () => {
  const box = sandbox();
  const [{ context, dataDir }, other] = [await box.open(), await box.open()];
  // Read by another process: closing a file here would drop this one's locks on it.
  const holders = () => spawnSync('grep', ['-rlia', 'zebrafish', dataDir], { encoding: 'utf8' }).stdout;
  await context.store.append([trace('a', { reasoning_text: 'Zebrafish '.repeat(900) }), trace('b')]);
  await context.store.append([trace('a', { reasoning_text: 'one zebrafish' })]);
  await other.context.store.append([removal('r', ['a'])]);
  expect(holders()).not.toBe('');
  await context.store.compact('erased');
  expect(holders()).toBe('');
  await assertStore(box, ['b']);
});
