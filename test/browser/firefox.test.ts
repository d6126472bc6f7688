import { describe, onTestFinished, test } from 'vitest';
import { lacks } from '../kit/index.ts';
import { FIREFOX, launchFirefox, logSteps } from './browser.ts';
import { LARGE, largeHistory } from './large-history.ts';
import { expect, node } from './pages.ts';
import { useSite } from './site.ts';

describe.skipIf(lacks(FIREFOX, 'Firefox (install it, or set FIREFOX to its path)'))('the page, in Firefox', () => {
  const site = useSite(largeHistory, 'local');

  test('leads from a requirement to a line, its step and its task, and back', async () => {
    const { title, path, task } = LARGE.goals[4];
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    // Firefox has no command for emulating these.
    const media = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...media });
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(`${site.url}/?view=coverage`);
    await expect(page.locator('.tl-document')).toHaveCount(3);
    await page.keyboard.press('/');
    await page.keyboard.type('002/FR-102');
    await page.keyboard.press('Enter');

    await node(page, `Code: ${path}`).click();
    await expect(page.locator('.tl-details h2')).toHaveText(path.split('/').at(-1));
    expect((await page.locator('.tl-edge-line').first().boundingBox()).width).toBeGreaterThan(40);
    await page.getByRole('link', { name: 'Open file' }).click();
    await page.locator('.tl-line').nth(1).click();
    await expect(page.locator('.tl-why')).toContainText(title);

    await page.locator('.tl-why').getByRole('link', { name: /^Step/ }).first().click();
    await expect(page.locator('article[aria-current]')).toBeInViewport();
    await logSteps(site.url, [{ taskId: task, decision: 'Looked again' }]);
    await expect(page.getByRole('article').last()).toContainText('Looked again');

    await page.getByRole('navigation').getByRole('link', { name: 'Task', exact: true }).click();
    await expect(page.locator('.tl-markdown')).toContainText(path);
    const link = page.locator('.tl-markdown');
    await link.scrollIntoViewIfNeeded();
    const topOf = async () => Math.round((await link.boundingBox()).y);
    const top = await topOf();
    await page.getByRole('navigation').getByRole('link', { name: 'Goals' }).click();
    await expect(page.locator('.tl-prompt').first()).toBeVisible();
    await page.evaluate(() => history.back());
    await expect.poll(topOf).toBe(top);
    expect(faults).toEqual([]);
  });
});
