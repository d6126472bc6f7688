import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { expect, expectAccessible, noBrowser, useBrowser } from '../browser/pages.ts';
import { Claude, thinking, toolUse } from '../import/transcripts.ts';
import { createSandbox } from '../kit/index.ts';

const MARKUP = '</script><img src=x onerror="document.title=1"><!--<script>';
const CART = `export const cartTotal = (lines) => lines.reduce(addCents, 0);\nexport const banner = '${MARKUP}';\n`;
const THOUGHT = 'The cartTotal uses addCents because fractions round badly for a quokka.';
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const KEY = privateKey.export({ type: 'pkcs8', format: 'pem' });

/** Each word is in one field alone, and first shared at this level. */
const WORDS = { reasoning: ['quokka', 'ocelot', 'TestPangolin'], prompts: ['Zanzibar', 'Timbuktu'] };

const box = createSandbox();
const fileAt = (level) => join(box.base, `${level}.html`);
const textAt = (level) => readFileSync(fileAt(level), 'utf8');
afterAll(box.dispose);

beforeAll(async () => {
  box.write({ 'README.md': '# Shop\n' });
  box.commit('Start', '2026-01-01T00:00:00Z');
  box.git('checkout', '-qb', 'cart');
  box.write({ 'src/cart.ts': CART });
  box.commit('Add the cart total', '2026-03-03T00:00:00Z');
  box.write({ 'deploy.pem': KEY });
  const write = toolUse('w1', 'Write', { file_path: '/work/shop/src/cart.ts', content: CART });
  const brief = toolUse('a1', 'Task', { description: 'Look', prompt: 'Look up the Timbuktu rates' });
  const failed = '--- FAIL: TestPangolin (0.00s)\nFAIL\nFAIL\tshop/cart\t0.01s\n';
  const transcript = new Claude({ gitBranch: 'cart' })
    .user(`Total the cart before the Zanzibar launch ${MARKUP}`)
    .reply('m1', [thinking(`${THOUGHT} See ticket FALCON-7. ${MARKUP}`), 'Now the ocelot total.', write, brief])
    .result('w1', { type: 'create' })
    .result('a1')
    .call('b1', 'Bash', { command: 'go test ./...' }, { stdout: failed }, { content: failed })
    .save(join(box.base, 's1.jsonl'));
  await box.ok(['import', transcript]);

  // The pattern is newer than the records.
  const env = { COT_REDACT_PATTERNS: '["FALCON-\\\\d+"]' };
  await box.ok(['review', '--html', fileAt('reasoning')], { env });
  await box.ok(['review', '--html', fileAt('lineage')], { env: { ...env, COT_SHARE_LEVEL: 'lineage' } });
  await box.ok(['review', '--html', fileAt('prompts'), '--level', 'prompts'], { env });
});

test("the file holds no word from above its level, which by default is share's", () => {
  const held = (level) => [...WORDS.reasoning, ...WORDS.prompts].filter((word) => textAt(level).includes(word));
  expect(held('lineage')).toEqual([]);
  expect(held('reasoning')).toEqual(WORDS.reasoning);
  expect(held('prompts')).toEqual([...WORDS.reasoning, ...WORDS.prompts]);
});

test("it is redacted by today's rules, a key in the diff included", () => {
  expect(textAt('prompts')).toContain('See ticket [REDACTED]');
  expect(textAt('prompts')).toContain('deploy.pem');
  const secrets = ['FALCON-7', ...KEY.trim().split('\n').slice(1, -1)];
  expect(secrets.filter((secret) => textAt('prompts').includes(secret))).toEqual([]);
});

test('a file that cannot be written is named', async () => {
  const { status, stderr } = await box.run(['review', '--html', 'missing/review.html']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Can't write missing\/review.html.*folder/);
});

describe.skipIf(noBrowser)('from file://, with no network', () => {
  const open = useBrowser();
  const opened = (level, options) => open(pathToFileURL(fileAt(level)).href, { offline: true, ...options });

  test('a line and a quotation lead to their step, and markup stays text', async () => {
    const page = await opened('prompts');
    const step = page.getByRole('dialog');
    await expectAccessible(page);
    await page.locator('.tl-diff-line', { hasText: MARKUP }).click();
    await expect(step).toContainText('Zanzibar');
    await expect(step).toContainText(THOUGHT);
    await expect(page.locator('img')).toHaveCount(0);
    await expect(page).toHaveTitle('cart · Review · Throughline');
    await page.keyboard.press('Escape');
    await expect(step).toHaveCount(0);

    await page.locator('.tl-reason', { hasText: 'quokka' }).getByRole('link').click();
    await expect(step.locator('[data-quoted]').first()).toContainText('quokka');
    await expectAccessible(page);
    for (const link of await page.locator('a').all()) await expect(link).toHaveAttribute('href', /^#.*trace=/);
  });

  test('it follows a dark system, and says when a step has lost its words', async () => {
    const page = await opened('lineage', { colorScheme: 'dark' });
    await expect(page.locator('.tl-root')).toHaveCSS('background-color', 'rgb(14, 17, 22)');
    await page.locator('.tl-hunk').getByRole('link').click();
    await expect(page.getByRole('dialog')).toContainText(/Changed src\/cart.ts[\s\S]*without the agent's words/);
    await expectAccessible(page);
  });
});
