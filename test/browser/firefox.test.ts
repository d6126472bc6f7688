import { existsSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lacks } from '../kit/index.ts';
import { logSteps } from './browser.ts';
import { LARGE, largeHistory } from './large-history.ts';
import { useSite } from './site.ts';

const FIREFOX = [process.env.FIREFOX, '/usr/bin/firefox-esr', '/usr/bin/firefox'].find(
  (path) => path && existsSync(path),
);

/** It only catches a hang. */
const timeout = Number(process.env.COT_TEST_PATIENCE_MS ?? 90_000);

// Playwright drives only its own build of Firefox. Puppeteer drives Mozilla's, over WebDriver BiDi.
describe.skipIf(lacks(FIREFOX, 'Firefox (install it, or set FIREFOX to its path)'))('the page, in Firefox', () => {
  const site = useSite(largeHistory, 'local');

  test('leads from a requirement to a line, its step and its task, and back', async () => {
    const { title, path, task } = LARGE.goals[4];
    const defaultViewport = { width: 1440, height: 900 };
    const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1 };
    const browser = await launch({
      browser: 'firefox',
      executablePath: FIREFOX,
      defaultViewport,
      extraPrefsFirefox,
      timeout: 90_000,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(timeout);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));

    const click = (selector) => page.locator(selector).click();
    const soon = (read) => expect.poll(read, { timeout, interval: 100 });
    const textOf = (selector) =>
      soon(() => page.evaluate((s) => document.querySelector(s)?.textContent ?? '', selector));
    const boxOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

    await page.goto(`${site.url}/?view=coverage`);
    await textOf('.tl-document').toContain('001-fares');
    await page.keyboard.press('/');
    await page.keyboard.type('002/FR-102');
    await page.keyboard.press('Enter');

    await textOf('.tl-details h2').toContain('Rule 102 of berths');
    await click(`.tl-node[title="Code: ${path}"]`);
    await textOf('.tl-details h2').toBe(path.split('/').at(-1));
    expect((await boxOf('.tl-edge-line')).width).toBeGreaterThan(40);
    expect((await boxOf('.tl-brand svg')).width).toBe(20);
    await click('.tl-details a[href*="view=file"]');
    await click('.tl-line[data-line="2"]');
    await textOf('.tl-why .tl-account').toContain(title);

    await click('.tl-why .tl-account a[href*="trace="]');
    await textOf('.tl-timeline').toContain(`Done: it is in ${path}.`);
    await logSteps(site.url, [{ taskId: task, decision: 'Looked again' }]);
    await textOf('.tl-timeline').toContain('Looked again');

    await click('.tl-tab[href*="view=task"]');
    await textOf('.tl-markdown').toContain(path);
    await soon(() => page.$('.tl-loading')).toBeNull();
    await page.$eval('.tl-sheet', (sheet) => sheet.scrollTo(0, 300));
    await click('.tl-tab[href*="view=goal"]');
    await textOf('.tl-prompt').not.toBe('');
    await page.evaluate(() => history.back());
    await soon(() => page.evaluate(() => Math.round(document.querySelector('.tl-sheet')?.scrollTop))).toBe(300);
    expect(faults).toEqual([]);
  });
});
