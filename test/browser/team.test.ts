import { beforeAll, describe, test } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL } from '../kit/cluster.ts';
import { createSandbox, lacks } from '../kit/index.ts';
import { PROMPT, REASONING, recordedShop } from '../team/shop.ts';
import { logSteps } from './browser.ts';
import { expect, expectAccessible, noBrowser, useBrowser } from './pages.ts';
import { useSite } from './site.ts';

const SHOP = 'git.example.test/harbour-authority/ticket-office-shop';

describe.skipIf(noBrowser || lacks(CLUSTER_URL, CLUSTER_NEED))('the page, on a team server', () => {
  const open = useBrowser();
  const site = useSite(undefined, 'team');
  const tokenFor = async (...tenants) =>
    (await site.box.json(['token', 'create', '--write', '--tenant', ...tenants])).token;
  const logIn = (token, tenant, repository, step) =>
    logSteps(site.url, [{ taskId: 'T1', ...step }], {
      Authorization: `Bearer ${token}`,
      'X-Tenant-ID': tenant,
      'X-Repository': encodeURIComponent(repository),
    });
  let token: string;

  beforeAll(async () => {
    const [own, other, shop] = await Promise.all([
      tokenFor('default', 'docks', 'fresh'),
      tokenFor('rival'),
      recordedShop({ COT_REPOSITORY: SHOP }, createSandbox),
    ]);
    token = own;
    await shop.ok(['push'], { env: { COT_SERVER_URL: site.url, COT_TOKEN: token } }).finally(shop.dispose);
    await logIn(token, 'default', 'archive', { decision: 'Long ago', timestamp: '2020-01-01T00:00:00Z' });
    await logIn(token, 'docks', 'склад', { decision: 'Stacked crates' });
    await logIn(other, 'rival', 'takeover', { decision: 'Plotted' });
  });

  test('opens on the latest work, names it in full, and offers only what the token may read', async () => {
    const page = await open(`${site.url}/?view=traces`, { token, viewport: { width: 800, height: 900 } });
    const [tenant, repository] = ['Tenant', 'Repository'].map((name) => page.getByRole('combobox', { name }));
    await expect(page.getByRole('main')).toContainText(REASONING);
    await expect(page).toHaveURL(`${site.url}/?view=traces&repository=${SHOP}`);
    await expect(repository.locator('option')).toHaveText(['archive', SHOP]);
    await expect(tenant.locator('option')).toHaveText(['default', 'docks', 'fresh']);
    const clipped = await repository.evaluate((box) => {
      const shown = box.offsetWidth;
      box.style.cssText = 'flex: none; max-width: none';
      return box.offsetWidth - shown;
    });
    expect(clipped).toBe(0);

    await tenant.selectOption('docks');
    await expect(page.getByRole('article')).toHaveText([/Stacked crates/]);
    await page.reload();
    await expect(page.getByRole('article')).toHaveText([/Stacked crates/]);
    await expect(page.getByRole('banner')).toContainText('склад');

    await page.goto(`${site.url}/?view=traces&tenant=docks&repository=takeover`);
    await expect(page.getByRole('heading', { name: 'No such repository' })).toBeVisible();
    await expect(page.getByRole('main').getByRole('link')).toHaveText(['склад']);
    await expectAccessible(page);

    // A tenant that exists is refused in the same words as one that doesn't.
    for (const name of ['rival', 'nobody']) {
      await page.goto(`${site.url}/?view=traces&tenant=${name}`);
      await expect(page.getByRole('main')).toHaveText(
        `Access is refusedThis token is not for the tenant "${name}". Choose one of its own.Open the token's own tenant`,
      );
    }
    await page.getByRole('link', { name: "Open the token's own tenant" }).click();
    await expect(page.getByRole('main')).toContainText(REASONING);
  });

  test('an empty one points to push, and shows the first records by itself', async () => {
    const page = await open(`${site.url}/?view=traces&tenant=fresh`, { token });
    await expect(page.getByRole('main')).toContainText('throughline push');
    await expect(page.getByRole('banner')).not.toContainText('ferry');
    await logIn(token, 'fresh', 'pier', { decision: 'Drove the first pile' });
    await expect(page.getByRole('article')).toHaveText([/Drove the first pile/]);
  });

  test('says where a prompt was not shared, and offers no file that it cannot serve', async () => {
    const page = await open(`${site.url}/?view=traces&task=US-01`, { token });
    await expect(page.locator('.tl-turn')).toContainText('The prompt was not shared');
    await expect(page.locator('.tl-turn')).toContainText(/from .*token/);
    await page.locator('.tl-turn .tl-goal').click();
    await expect(page.getByRole('main')).toContainText('The request was not shared');
    await expect(page.getByRole('main')).not.toContainText(PROMPT);
    await page.getByRole('link', { name: 'src/cart.ts', exact: true }).click();
    await expect(page.locator('.tl-details h2')).toHaveText('cart.ts');
    await expect(page.getByRole('link', { name: 'Open file' })).toHaveCount(0);
    await page.goto(`${site.url}/?view=file&path=src/cart.ts`);
    await expect(page.getByRole('heading', { name: 'This server has no checkout' })).toBeVisible();

    await page.goto(`${site.url}/?view=traces&repository=archive`);
    await expect(page.getByRole('article')).toHaveText([/Long ago/]);
    await expect(page.getByRole('main')).not.toContainText('not shared');
  });

  test('asks for a token, and once that is revoked shows nothing of what it had', async () => {
    const passing = await tokenFor('default');
    const page = await open(`${site.url}/?view=traces`, { token: null });
    const enter = async (text) => {
      await page.getByLabel('Token', { exact: true }).fill(text);
      await page.keyboard.press('Enter');
    };
    await enter('mistyped');
    await expect(page.getByRole('alert')).toContainText('unknown or revoked');
    await expectAccessible(page);
    await enter(passing);
    await expect(page.getByRole('main')).toContainText(REASONING);

    await site.box.ok(['token', 'revoke', passing]);
    await expect(page.getByRole('alert')).toContainText('unknown or revoked');
    await expect(page.locator('body')).not.toContainText(/quokka|Live|ticket-office/);
    await enter(token);
    await expect(page.getByRole('main')).toContainText(REASONING);
  });

  test('GraphiQL loads the schema once it has a token, and stores none', async () => {
    const page = await open(`${site.url}/health`, { token: null });
    await page.evaluate(() => localStorage.setItem('graphiql:headers', '{"Authorization": "Bearer left-behind"}'));
    await page.goto(`${site.url}/graphql`);
    await page.getByRole('button', { name: 'Headers' }).click();
    await page.locator('.graphiql-editor-tool .graphiql-editor:not(.hidden) .monaco-editor').click();
    await page.keyboard.insertText(JSON.stringify({ Authorization: `Bearer ${token}`, 'X-Repository': 'archive' }));
    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await expect(page.locator('.graphiql-doc-explorer')).toContainText('LineageGraph');
    await page.getByRole('button', { name: /Execute query/ }).click();
    await expect(page.locator('.graphiql-response')).toContainText(/Long\sago/);
    const stored = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
    await expect.poll(stored).toContain('graphiql:tabState');
    expect(await stored()).not.toMatch(new RegExp(`left-behind|${token}`));
  });
});
