import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compile } from 'tailwindcss';
import { describe, test } from 'vitest';
import { logSteps } from './browser.ts';
import { expect, noBrowser, useBrowser } from './pages.ts';
import { useSite } from './site.ts';

const published = (name) => readFileSync(createRequire(import.meta.url).resolve(name), 'utf8');

const ICON_RULES = 'svg { max-width: 100%; fill: red; color: red } path { stroke: red }';

async function hostSheets() {
  const preflight = (await compile(published('tailwindcss/preflight.css'))).build([]);
  return {
    "Tailwind's preflight": preflight,
    'the preflight and rules for icons, in a layer': `@layer base { ${preflight} ${ICON_RULES} }`,
    Bootstrap: published('bootstrap/dist/css/bootstrap.css'),
    "a host's own rules": `${ICON_RULES}
      svg { width: 2em; height: auto } text { font-size: 30px } div { line-height: 3; font-family: serif }
      a:link, a:visited, body main a:any-link { color: red; text-decoration: underline }
      input[type=search], input[role], button[type=button]:not(:disabled) { padding: 20px; border: 4px solid red }
      ul > li:first-child { margin: 9px } li::before { content: "-" } ::placeholder { font-style: italic }`,
  };
}

/** Runs in the page: what each sheet changes in the computed style of our elements, which includes their sizes. */
function changesBy(sheets) {
  const root = document.querySelector('.tl-root');
  const frame = new CSSStyleSheet();
  // The host may do as it likes with what lies around us.
  frame.replaceSync('html, body { all: initial !important; display: block !important }');
  const seen = new Set();
  // One element of each sort is enough.
  const elements = [...root.querySelectorAll('*')].filter((element) => {
    const sort = [element.parentElement, element].map((each) => `${each.tagName}.${each.getAttribute('class')}`).join();
    return !seen.has(sort) && seen.add(sort);
  });
  const parts = elements.flatMap((element) =>
    [null, ...(element.matches('li') ? ['::before'] : []), ...(element.matches('input') ? ['::placeholder'] : [])].map(
      (pseudo) => ({
        name: `${element.tagName}.${element.getAttribute('class')}${pseudo ?? ''}`,
        style: getComputedStyle(element, pseudo),
      }),
    ),
  );
  const properties = [...getComputedStyle(root)].filter((name) => !name.startsWith('--'));
  const read = () => parts.map(({ style }) => properties.map((name) => style.getPropertyValue(name)));
  document.adoptedStyleSheets = [frame];
  const before = read();
  return Object.entries(sheets).flatMap(([host, css]) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [frame, sheet];
    const changes = read().flatMap((values, i) =>
      values.flatMap((value, k) =>
        value === before[i][k] ? [] : `${host}: ${parts[i].name} ${properties[k]}: ${value}`,
      ),
    );
    return changes.slice(0, 10);
  });
}

describe.skipIf(noBrowser)("a host's styles", () => {
  const open = useBrowser();
  const site = useSite((box) => {
    box.write({ 'docs/prd.md': '## US-01 Cart total\n', 'src/cart.ts': '// US-01\nexport const total = 0;\n' });
    box.commit('Start');
  });

  test('change nothing inside the root', async () => {
    await logSteps(site.url, [
      { taskId: 'T1', decision: 'Summed the cart', tokenCount: 9, filesActual: ['src/cart.ts'] },
    ]);
    const sheets = await hostSheets();
    const page = await open(`${site.url}/?path=docs/prd.md`);
    // The reset must leave an edge its geometry, and an icon its size.
    await expect
      .poll(async () => (await page.locator('.tl-edge-line').first().boundingBox()).width)
      .toBeGreaterThan(40);
    await expect(page.locator('.tl-brand svg')).toHaveCSS('width', '20px');
    for (const [search, ready] of [
      ['path=docs/prd.md', '.tl-link-row'],
      ['view=task&task=T1', '.tl-markdown'],
      ['view=coverage', 'table'],
      ['view=overview', '.tl-spending'],
    ]) {
      await page.goto(`${site.url}/?${search}`);
      await expect(page.locator(ready).first()).toBeVisible();
      await expect(page.locator('.tl-loading')).toHaveCount(0);
      expect(await page.evaluate(changesBy, sheets), search).toEqual([]);
    }
    const forced = await page.evaluate(changesBy, { forced: 'a { color: red !important }' });
    expect(forced[0]).toContain('rgb(255, 0, 0)');
  });
});
