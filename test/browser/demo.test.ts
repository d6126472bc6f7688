import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { createSandbox } from '../kit/index.ts';
import { ask } from './browser.ts';
import { expect, expectAccessible, noBrowser, node, useBrowser } from './pages.ts';

describe.skipIf(noBrowser)('the page, on the demo', () => {
  const open = useBrowser();
  let box: ReturnType<typeof createSandbox>;
  let server: Awaited<ReturnType<typeof box.serve>>;
  const visit = (search, options) => open(`${server.url}/${search}`, options);
  beforeAll(async () => {
    box = createSandbox();
    server = await box.serve(['demo', '--no-browser']);
  });
  afterAll(async () => {
    await server?.stop();
    await box.dispose();
  });

  test('opens on the PRD, and a click lights the way and tells the story', async () => {
    const page = await visit('');
    await node(page, 'Test: src/pricing/total.test.ts').click();
    const details = page.locator('.tl-details');
    await expect(details.getByRole('list', { name: 'Chain' }).getByRole('listitem')).toHaveText([
      /US-01/,
      /Pricing/,
      /total\.ts/,
      /total\.test\.ts/,
    ]);
    await expect(details).toContainText('Implement US-01');
    await expect(details).toContainText('different tax rates');
    await expect(page.locator('.tl-edge[data-emphasis]')).toHaveCount(3);
    await expect(node(page, 'Code: src/pricing/money.ts')).not.toHaveAttribute('data-emphasis');

    await page.reload();
    await expect(node(page, 'Test: src/pricing/total.test.ts')).toHaveAttribute('aria-pressed', 'true');
    await page.goBack();
    await expect(details.getByRole('heading', { level: 2 })).toHaveText('money.ts');
  });

  test('in a narrow window a file opens with its requirement in sight', async () => {
    const page = await visit('?path=src/pricing/total.ts', { viewport: { width: 800, height: 900 } });
    await expect(page.locator('.tl-node', { hasText: 'US-01' })).toBeInViewport({ ratio: 1 });
    await expect(node(page, 'Code: src/pricing/total.ts')).toBeInViewport({ ratio: 1 });
  });

  test('finds by id, and an edge gives its evidence and says that it is stale', async () => {
    const page = await visit('');
    await expect(page.locator('.tl-node').first()).toBeVisible();
    await page.getByRole('combobox', { name: 'Find by path' }).fill('us-03');
    await page.keyboard.press('Enter');
    await page.locator('.tl-edge[data-stale] text').first().click();
    await expect(page.locator('.tl-details .tl-panel')).toContainText('US-03 Shipping cost changed after');
    await expect(page.locator('.tl-details .tl-panel')).toContainText('docs/design.md');
  });

  test('a stale test is marked in the graph and the outline, though it hangs from its code', async () => {
    const { coverage } = await ask(
      server.url,
      '{ coverage { requirements { requirement { key } code { stale artifact { path } } tests { stale artifact { path } } } } }',
    );
    const { code, tests } = coverage.requirements.find(({ requirement }) => requirement.key === 'US-03');
    const names = (files) => files.flatMap(({ stale, artifact }) => (stale ? artifact.path.split('/').at(-1) : []));
    expect(names(tests)).not.toEqual([]);
    const stale = names([...code, ...tests]);
    const page = await visit('?path=docs/prd.md&key=US-03');
    const marked = page.locator('.tl-node', { hasText: 'Stale' });
    await expect(marked).toHaveCount(stale.length);
    for (const name of stale) await expect(marked.filter({ hasText: name })).toHaveCount(1);
    await page.goto(`${page.url()}&mode=outline`);
    const rows = page.getByRole('treeitem').filter({ hasText: 'Stale' });
    await expect(rows).toHaveCount(stale.length);
    for (const name of stale) await expect(rows.filter({ hasText: name })).toHaveCount(1);
  });

  test('filters, and saves the graph as an image', async () => {
    const page = await visit('?path=docs/prd.md');
    await page.getByRole('combobox', { name: 'Agent' }).selectOption('codex');
    await expect(node(page, 'Code: src/discounts/codes.ts')).toBeVisible();
    await expect(node(page, 'Code: src/pricing/money.ts')).toHaveCount(0);
    await expect(page.locator('.tl-status')).toContainText('filtered out');

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save as an image' }).click(),
    ]);
    const image = readFileSync(await download.path());
    expect(image.subarray(1, 4).toString()).toBe('PNG');
    expect(image.length).toBeGreaterThan(30_000);
  });

  test('the outline works by keyboard', async () => {
    const page = await visit('?path=docs/prd.md&mode=outline');
    await page.getByRole('treeitem').first().focus();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('treeitem', { selected: true })).toContainText('Pricing');
    await expect(page.locator('.tl-details h2')).toHaveText('Pricing');
    const file = page.getByRole('treeitem', { name: /money\.ts src/ });
    await expect(file).toHaveCount(1);
    await page.keyboard.press('ArrowLeft');
    await expect(file).toHaveCount(0);
    await expectAccessible(page);
  });

  test('search highlights its words, and leads to the step', async () => {
    const page = await visit('?view=traces');
    await page.getByRole('combobox', { name: 'Find or search' }).fill('stationery');
    await page.keyboard.press('Enter');
    await page.locator('.tl-hit h3 a').first().click();
    await expect(page.locator('article[aria-current] mark')).toHaveText('stationery');
    await expect(page.locator('article[aria-current]')).toContainText('Thinking');
  });

  test('search ranks on request, and says when it shows only the closest steps', async () => {
    const page = await visit('?view=traces&q=total');
    const first = page.locator('.tl-hit').first();
    const newest = await first.textContent();
    await page.getByRole('button', { name: 'Best match' }).click();
    await expect(page).toHaveURL(/mode=relevance/);
    await expect(first).not.toHaveText(newest);
    await page.getByRole('combobox', { name: 'Find or search' }).fill('why stationery zebra');
    await page.keyboard.press('Enter');
    await expect(page.getByText('These are partial matches')).toBeVisible();
    await expect(first).toContainText('Lacks: zebra');
    await expect(first.locator('mark')).toHaveText('stationery');
    await expectAccessible(page);
  });

  test('a stray file leads to the step that changed it', async () => {
    const page = await visit('?view=scope');
    await expect(page.getByRole('heading', { level: 3 }).first()).toContainText('strayed');
    await page
      .locator('.tl-deviations li', { hasText: 'src/settings.ts' })
      .getByRole('link', { name: /^Step/ })
      .click();
    await expect(page.locator('article[aria-current]')).toContainText('src/settings.ts');
  });

  test('a line of a file says why it exists', async () => {
    const page = await visit('?view=file');
    await page.getByRole('link', { name: /codes\.ts/ }).click();
    await expect(page.locator('.tl-gutter').first()).toContainText('codex');
    await page.locator('.tl-line').first().click();
    await expect(page.locator('.tl-details')).toContainText('Add discount codes');
    await expect(page.locator('.tl-details').getByRole('list', { name: 'Chain' })).toContainText('US-02');
    await page.keyboard.press('ArrowDown');
    await expect(page).toHaveURL(/line=2$/);
  });

  test('a line written after "yes please" gives the proposal, which opens marked in its step', async () => {
    const page = await visit('?view=file&path=src/stock/refresh.ts&line=9');
    await expect(page.locator('.tl-account > :first-child')).toHaveText("Ask for the supplier's stock in batches");
    const proposed = page.locator('.tl-reason', { hasText: 'allows 600 an hour' });
    await expect(proposed).toContainText(/^Proposedclaude-code/);
    const words = await proposed.locator('blockquote').textContent();
    await proposed.getByRole('link').click();
    await expect(page.locator('article[aria-current] mark').first()).toBeInViewport();
    expect((await page.locator('mark').allTextContents()).join('')).toBe(words);
    expect(page.url()).not.toContain('supplier');
    await expect(page.getByText('Tests failed: 1')).toBeVisible();

    await page.getByRole('link', { name: /Goal Ignore accents/ }).click();
    await expect(page.locator('.tl-prompt')).toContainText('searching for "bronte" finds nothing');
    await page.getByRole('link', { name: 'Show in the graph' }).click();
    await page.locator('.tl-node[data-type="PLAN"]').click();
    await expect(page.locator('.tl-details')).toContainText('Keep a list of other spellings');
  });

  test("a line that no edit wrote says so before its commit's words, and each version has its own grade", async () => {
    const page = await visit('?view=file&path=src/pricing/money.ts&line=3');
    await expect(page.locator('.tl-account > :first-child')).toContainText('Writer unknown');
    await expect(page.locator('.tl-account .tl-goal')).toHaveCount(0);
    await page.getByRole('button', { name: /^commit/ }).click();
    await expect(page.locator('.tl-commit-message mark')).toHaveText('Raise the free shipping threshold');
    await expectAccessible(page);

    await page.goto(`${server.url}/?view=file&path=src/settings.ts&line=4`);
    await page.getByRole('button', { name: 'History' }).click();
    await expect(page.locator('.tl-version')).toHaveText(['gatewayTimeoutMs: 30_000,', 'gatewayTimeoutMs: 5_000,']);
    await expect(page.locator('.tl-account')).toHaveText([/five-second timeout.*Written by/, /^Writer unknown/]);
  });

  test("the review groups the branch's hunks by goal, notes the untested edit, and leads to its step", async () => {
    const page = await visit('?view=review');
    const groups = page.locator('.tl-group');
    await expect(groups.getByRole('heading')).toHaveText([/Ignore accents/, /stock in batches/, /record/]);
    await expect(groups.nth(0)).toContainText(/searching for "bronte".*Tests passed: 9.*1 earlier run, 1 failed/);
    await expect(groups.nth(1).locator('.tl-diff summary b')).toHaveText(['refresh.test.ts', 'refresh.ts']);
    await expect(groups.nth(2)).toContainText(/stockRefreshAt.*package-lock\.json.*Generated/);
    await expect(page.getByText('lockfileVersion')).toHaveCount(0);
    await expect(page.locator('.tl-note')).toHaveText([/^Edited after tests.*src\/stock\/refresh\.ts/]);

    await page.locator('.tl-diff-line', { hasText: 'BATCH_SIZE = 50' }).click();
    await expect(page.locator('.tl-line-account')).toContainText(/stock in batches.*Written by.*Step 14: Edited/);
    await expectAccessible(page);
    const hunk = page.locator('.tl-hunk', { hasText: '250 books take three requests' });
    await hunk.getByRole('link').click();
    await expect(page.locator('article[aria-current]')).toContainText('Updating refresh.ts.');
    await page.goBack();
    await expect(hunk).toBeInViewport();

    await page.getByLabel('Head').fill('HEAD~2');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/view=review&head=HEAD%7E2$/);
    await expect(groups.getByRole('heading')).toHaveText([/Ignore accents/]);
    await page.getByLabel('Base').fill('nowhere');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('nowhere');
  });

  test('coverage shows the gaps and the stale links', async () => {
    const page = await visit('?view=coverage');
    await page.getByRole('button', { name: /^Gaps/ }).click();
    await expect(page.getByRole('row', { name: /US-04/ })).toContainText('No test');
    await expect(page.getByRole('row', { name: /US-01/ })).toHaveCount(0);
    await page.getByRole('button', { name: /^Stale/ }).click();
    await expect(page.getByRole('rowheader')).toHaveText([/US-03/]);
  });

  test('a task shows its chains, evidence and cost, and copies its description', async () => {
    const page = await visit('?view=scope', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('combobox', { name: 'Find or search' }).fill('US-04');
    await page.getByRole('option', { name: /Task US-04/ }).click();
    await page.getByRole('link', { name: 'Task', exact: true }).click();
    await expect(page.getByRole('list', { name: 'Chain' }).first()).toContainText('Pay only once');
    await expect(page.locator('.tl-metrics dt')).toHaveCount(9);
    await expect(page.getByRole('figure').getByRole('img')).toHaveCount(2);
    await page.getByRole('button', { name: 'Copy' }).click();
    const { task } = await ask(server.url, '{ task(id: "US-04") { prDescription } }');
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(task.prDescription);
  });

  test("the pipeline's escalation leads to its slice's gates", async () => {
    const page = await visit('?view=pipeline');
    await expect(page.getByRole('row', { name: /order-numbers/ }).first()).toContainText('Merged');
    await page.locator('.tl-panel', { hasText: 'Escalation' }).getByRole('link').click();
    await expect(page.getByRole('row', { name: /^Mutation/ }).first()).toContainText('Failed');
    const work = page.getByRole('list', { name: 'Work on the slice' }).getByRole('listitem');
    await expect(work.filter({ hasText: 'TDD cycle 1' })).toContainText(/gift-card\.test\.ts.*Green/);
    await expect(work.filter({ hasText: 'Mutation, attempt 1' })).toContainText(/survived.*Failed/);
  });

  const READY = {
    '?view=lineage&path=src/pricing/total.ts': '.tl-history li',
    '?view=traces&task=US-01': 'article',
    '?view=overview': '.tl-spending',
    '?view=review': '.tl-diff-line',
    '?view=goal': '.tl-reason',
    '?view=scope': '.tl-deviations',
    '?view=file&path=src/pricing/total.ts&line=3': '[data-token]',
    '?view=coverage': 'table',
    '?view=task&task=US-04': '.tl-markdown table',
    '?view=pipeline': 'table',
  };
  test.each([
    ['light', 1440],
    ['dark', 800],
  ])('every view passes axe and fits, in %s at %d px', async (colorScheme, width) => {
    const page = await visit('', { colorScheme, viewport: { width, height: 900 } });
    for (const [search, ready] of Object.entries(READY)) {
      // As Back does, since loading the page and axe anew for each view takes seconds.
      await page.evaluate((to) => {
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, search);
      await expect(page.locator(`.tl-tab[aria-current][href^="${search.split('&')[0]}"]`)).toBeVisible();
      await expect(page.locator(ready).first()).toBeVisible();
      await expectAccessible(page);
      const tooWide = await page.evaluate(() =>
        [...document.querySelectorAll('html, nav, [data-scroll]')]
          .filter((pane) => pane.scrollWidth > pane.clientWidth)
          .map((pane) => pane.className),
      );
      expect(tooWide, search).toEqual([]);
    }
  });
});
