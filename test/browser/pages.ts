import { createRequire } from 'node:module';
import { type Browser, expect as playwrightExpect } from '@playwright/test';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { lacks } from '../kit/index.ts';
import { CHROMIUM, launch, TOKENS } from './browser.ts';

export const noBrowser = lacks(CHROMIUM, 'Chromium (install it, or set CHROMIUM to its path)');

/** Actions and assertions wait for the page. The limit only catches a hang. */
const PATIENCE_MS = Number(process.env.COT_TEST_PATIENCE_MS ?? 90_000);

export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS });

/** Runs in the page, and only before its first load, so that a test can sign out. */
function signIn(token) {
  if (location.protocol !== 'http:' || sessionStorage.getItem('signed-in')) return;
  sessionStorage.setItem('signed-in', 'once');
  sessionStorage.setItem('throughline.token', token);
}

/** Starts a browser for the suite. Each page that it opens fails its test on a script error or an outside request. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  return async function open(url, { token = TOKENS.get(new URL(url).origin), ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => {
      const target = request.url();
      if (/^http/.test(target) && new URL(target).origin !== new URL(url).origin) faults.push(`Requested ${target}`);
    });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    if (token) await page.addInitScript(signIn, token);
    await page.goto(url);
    return page;
  };
}

const { source: AXE } = createRequire(import.meta.url)('axe-core');

export async function expectAccessible(page, within = 'html') {
  await expect(page.locator('.tl-loading')).toHaveCount(0);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate((root) => axe.run(root, { resultTypes: ['violations'] }), within);
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export const node = (page, name) => page.locator('.react-flow').getByTitle(name, { exact: true });

/** What the page says of an outage, or of an update that it holds back. */
export const notice = (page) => page.getByRole('status', { name: 'Connection' });
