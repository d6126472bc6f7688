import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '@throughline/repository/git';
import { connect, STORE_FILE } from '@throughline/store-sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../kit/index.ts';

const PATIENTLY = { timeout: 60_000 };

test('a command that waits for a locked store says so, and then answers', async () => {
  const box = sandbox();
  const { dataDir } = await box.open();
  box.write({ 'docs/prd.md': '## US-01 Tax\n' });
  const holder = connect(join(dataDir, STORE_FILE)).exec('BEGIN IMMEDIATE');
  onTestFinished(() => holder.close());
  const why = box.start(['why', 'docs/prd.md:1']);
  await vi.waitFor(() => expect(why.output.stderr).toContain(`${STORE_FILE} locked. Waiting`), PATIENTLY);
  holder.exec('ROLLBACK');
  expect(await why.done).toMatchObject({ status: 0, stdout: expect.stringContaining('US-01 Tax') });
});

test("a checkout that git refuses as another user's fails doctor, and fixes no wrong name", async () => {
  const box = sandbox();
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const cure = `git config --global --add safe.directory "${box.root}"`;
  expect(await box.run(['verify'], { env })).toMatchObject({ status: 1, stderr: expect.stringContaining(cure) });
  expect(existsSync(join(box.root, '.git/throughline/repository'))).toBe(false);

  await box.ok(['init', '--agent', 'claude']);
  await box.ok(['doctor']);
  const { status, stdout } = await box.run(['doctor', '--json'], { env });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', fix: expect.stringContaining(cure) }),
  );
});

test("a user's git settings don't change what git tells us", async () => {
  const box = sandbox();
  box.write({ 'café.md': 'one\n\ntwo\n' });
  box.commit('Première');
  const signed = box
    .git('cat-file', 'commit', 'HEAD')
    .replace('\n\n', '\ngpgsig -----BEGIN SSH SIGNATURE-----\n x\n\n');
  const sha = await git(box.root, ['hash-object', '-t', 'commit', '-w', '--stdin'], { input: signed });
  const log = () => git(box.root, ['log', '--format=%s', '--patch', sha.trim()]);
  const plain = await log();
  expect(plain).toMatch(/^Première\n.*café\.md/s);
  const settings = 'log.showSignature=true log.showRoot=false color.ui=always i18n.logOutputEncoding=ISO-8859-1';
  for (const setting of settings.split(' ')) box.git('config', ...setting.split('='));
  expect(await log()).toBe(plain);
});

test('a store keeps the name that it began with', async () => {
  const [old, fresh] = [sandbox(), sandbox()];
  for (const box of [old, fresh]) box.git('remote', 'add', 'origin', 'ssh://git@ssh.github.com:443/acme/shop.git');
  old.write({ '.git/throughline/repository': 'ssh.github.com/acme/shop\n' });
  expect((await old.open()).context.repository).toBe('ssh.github.com/acme/shop');
  expect((await fresh.open()).context.repository).toBe('github.com/acme/shop');
});

test('an MCP message that is too long is refused under its id, and the server goes on', async () => {
  const params = { name: 'cot_log_reasoning', arguments: { id: 9, reasoning_text: 'é'.repeat(5_500_000) } };
  const messages = [
    { jsonrpc: '2.0', id: 'first', method: 'tools/call', params },
    { method: 'tools/call', params, jsonrpc: '2.0', id: 2 },
    { jsonrpc: '2.0', id: 3, method: 'ping', params: { _meta: { padding: 'x'.repeat(10_400_000) } } },
    { jsonrpc: '2.0', id: 4, method: 'ping' },
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
  const answers = (await sandbox().ok(['mcp'], { input })).trim().split('\n');
  const error = { code: -32600, message: expect.stringContaining('the limit is 10485760') };
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { id: 'first', error },
    { id: 2, error },
    { id: 3, result: {} },
    { id: 4, result: {} },
  ]);
});
