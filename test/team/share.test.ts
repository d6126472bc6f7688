import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { client } from '../api/client.ts';
import { STEADY } from '../capture/agent.ts';
import { sandbox } from '../kit/index.ts';
import { PROMPT, REASONING, recordedShop } from './shop.ts';

const CART = 'export function cartTotal(lines) {\n  return lines.reduce((sum, line) => sum + line.cents, 0);\n}\n';

function withOrigin(box) {
  const origin = join(box.base, 'origin.git');
  box.git('init', '-q', '--bare', origin);
  box.git('remote', 'add', 'origin', origin);
  box.git('push', '-q', '--all', 'origin');
  return origin;
}

function cloneOf(origin, ...flags) {
  const box = sandbox();
  const cwd = join(box.base, 'clone');
  box.git('clone', '-q', ...flags, pathToFileURL(origin).href, cwd);
  return { box, cwd, git: (...args) => box.git('-C', cwd, ...args), ok: (...args) => box.ok(args, { cwd }) };
}

test('from a declared scope, through hooks with a stray shell edit, to a PR description in a shallow clone', async () => {
  const box = sandbox({ ...STEADY, COT_ENABLED: 'true' });
  box.write({
    'prd.md': '## US-01 Cart total\nThe total is exact.\n',
    'src/limits.ts': 'export const maximumItems = 10;\n',
    'notes.txt': 'old\n',
  });
  box.commit('Start', '2026-01-01T00:00:00Z');
  const origin = withOrigin(box);
  box.git('checkout', '-qb', 'feature/cart');
  await box.ok(['task', 'start', 'CART-1', '--files', 'src/cart.ts']);

  const hook = (hook_event_name, more) =>
    box.ok(['hook'], { input: JSON.stringify({ session_id: 's1', cwd: box.root, hook_event_name, ...more }) });
  async function call(tool_use_id, tool_name, tool_input, work, tool_response) {
    await hook('PreToolUse', { tool_use_id, tool_name, tool_input });
    work();
    await hook('PostToolUse', { tool_use_id, tool_name, tool_input, tool_response });
  }
  await hook('UserPromptSubmit', { prompt: PROMPT });
  await call(
    'w1',
    'Write',
    { file_path: join(box.root, 'src/cart.ts'), content: CART },
    () => box.write({ 'src/cart.ts': CART }),
    { type: 'create' },
  );
  const command = "sed -i.bak 's/10/500/' src/limits.ts && rm src/limits.ts.bak";
  await call('b1', 'Bash', { command }, () => execFileSync('sh', ['-c', command], { cwd: box.root }), { stdout: '' });
  await hook('Stop', { last_assistant_message: 'The total is in.' });
  await hook('SessionEnd', {});
  await box.ok(['task', 'end']);
  box.write({ 'notes.txt': 'by hand\n' });
  box.commit('Add the cart total');
  box.git('push', '-q', 'origin', 'feature/cart');

  const untouched = () => [box.git('for-each-ref', 'refs/heads', 'refs/remotes'), box.git('status', '--porcelain')];
  const before = untouched();
  expect(await box.json(['share', '--dry-run'])).toMatchObject({
    files: ['src/cart.ts', 'src/limits.ts'],
    published: false,
  });
  expect(box.git('ls-remote', 'origin')).not.toContain('throughline');
  expect(await box.ok(['share'])).toMatch(/without prompts[\s\S]*Published/);
  expect(untouched()).toEqual(before);

  const reviewer = cloneOf(origin, '--depth=1', '--branch', 'feature/cart');
  reviewer.git('fetch', '-q', '--depth=1', 'origin', 'main:refs/remotes/origin/main');
  await reviewer.ok('import');
  const description = await reviewer.ok('pr', '--base', 'origin/main', '--level', 'prompts');
  expect(description).toMatch(/Unexpected files.*src\/limits\.ts/);
  expect(description).toMatch(/US-01 > .*cart\.ts/);
  expect(description).toContain('notes.txt');
  expect(description).not.toContain('Zanzibar');
  expect(await reviewer.ok('why', 'src/cart.ts:2')).toContain('US-01');
  expect((await reviewer.box.run(['scope', 'CART-1', '--strict'], { cwd: reviewer.cwd })).status).toBe(1);
  const { url } = await reviewer.box.serve(['serve'], { cwd: reviewer.cwd });
  expect(await client(url).data('{ task(id: "CART-1") { scope { filesUnexpected } } }')).toEqual({
    task: { scope: { filesUnexpected: ['src/limits.ts'] } },
  });
});

test("a share holds only its branch's records, two at once don't conflict, and one can be withdrawn", async () => {
  const shop = await recordedShop();
  shop.git('rm', '-q', 'src/cart.ts');
  shop.commit('Without the cart', '2026-03-01T00:00:00Z');
  shop.git('checkout', '-qb', 'cart');
  shop.git('checkout', 'HEAD~', '--', 'src/cart.ts');
  shop.commit('The cart', '2026-03-04T00:00:00Z');
  const origin = withOrigin(shop);
  const colleague = cloneOf(origin, '--branch', 'cart');
  await colleague.ok('import', shop.transcripts);
  await Promise.all([shop.ok(['share']), colleague.ok('share', '--level', 'lineage')]);
  const refs = () => shop.git('ls-remote', 'origin', 'refs/throughline/*').split('\n');
  expect(refs()).toHaveLength(2);

  const reviewer = cloneOf(origin, '--branch', 'cart');
  await colleague.ok('share', '--remove');
  expect(refs()).toHaveLength(1);
  await reviewer.ok('import');
  const records = await reviewer.ok('export', '--session', 's1', '--session', 's2');
  expect([records.includes(REASONING), records.includes(PROMPT), records.includes('src/log.ts')]).toEqual([
    true,
    false,
    false,
  ]);

  shop.git('checkout', '-q', 'main');
  expect(await shop.run(['share'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no recorded work') });
});
