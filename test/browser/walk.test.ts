import { test } from 'vitest';
import { logSteps, numberedSteps } from './browser.ts';
import { LARGE, largeHistory } from './large-history.ts';
import { expect, expectAccessible, node, notice, useBrowser } from './pages.ts';
import { describeOnEachServer, useSite } from './site.ts';

describeOnEachServer('a large history', (kind) => {
  const open = useBrowser();
  const site = useSite(largeHistory, kind);

  test('leads from a requirement to its code, its goal and its steps', async () => {
    const { title, feature, requirement, path, task } = LARGE.goals[4];
    const page = await open(`${site.url}/?path=specs/${feature}/spec.md&key=${requirement}`);
    await expect(node(page, `Code: ${path}`)).toBeVisible();

    await page.goto(`${site.url}/?view=file&path=${path}&line=2`);
    await expect(page.locator('.tl-details')).toContainText(title);

    await page.goto(`${site.url}/?view=traces&task=${task}`);
    await expect(page.getByRole('article')).toHaveCount(3);
    await page.goto(`${site.url}/?view=traces&task=${LARGE.long.task}`);
    await expect(page.getByRole('button', { name: `Show more ${LARGE.long.steps - 50} left` })).toBeVisible();
  });

  test('a reworded requirement is offered in Coverage and the graph, and nothing moves until then', async () => {
    const { feature, requirement, path } = LARGE.goals[1];
    const spec = `specs/${feature}/spec.md`;
    const coverage = await open(`${site.url}/?view=coverage`);
    const graph = await open(`${site.url}/?path=${spec}&key=${requirement}`);
    await coverage.locator('summary', { hasText: feature }).click();
    const row = coverage.getByRole('row', { name: /FR-101.*of berths/ });
    const place = await row.boundingBox();
    await expect(node(graph, `Code: ${path}`)).toBeVisible();

    site.box.write({ [spec]: site.box.read(spec).replace('Rule 101 of berths', 'Sleep well of berths') });
    site.box.commit('Reword');
    await expect(notice(coverage)).toContainText('out of date');
    await expect(row).toContainText('Rule 101');
    expect(await row.boundingBox()).toEqual(place);
    await expectAccessible(coverage, '.tl-notices');
    await coverage.getByRole('button', { name: 'Update' }).click();
    await expect(row).toContainText('Sleep well');
    await expect(row).toContainText(/stale/i);
    await expect(notice(coverage)).toBeEmpty();

    await graph.getByRole('button', { name: 'Update' }).click();
    await expect(graph.locator('.react-flow')).toContainText('Sleep well');
    await expect(node(graph, `Code: ${path}`)).toContainText('Stale');
  });

  test('an open file follows the disk, and no answer is about another line', async () => {
    const { path } = LARGE.file;
    const page = await open(`${site.url}/?view=file&path=${path}&line=300`);
    const line = (n) => page.locator('.tl-line', { hasText: `sailing${n} =` });
    const why = page.locator('.tl-why');
    await expect(why).toContainText(LARGE.long.title);
    const place = await line(300).boundingBox();

    const original = site.box.read(path);
    site.box.write({ [path]: `// One.\n// Two.\n// Three.\n${original}` });
    await expect(line(300)).toHaveAttribute('data-line', '303');
    await expect(line(300)).toHaveAttribute('aria-current', 'true');
    await expect(page).toHaveURL(/line=303/);
    expect(await line(300).boundingBox()).toEqual(place);

    // The click comes before the page can have heard of the change, and its number now belongs to a new line.
    await page.clock.install();
    await page.route('**/graphql', (route) => route.request().postData().includes('query Pulse') || route.continue());
    await page.waitForRequest((request) => request.postData()?.includes('query Pulse'));
    const added = Array.from({ length: 20 }, (_, i) => `// Note ${i}.\n`).join('');
    site.box.write({ [path]: site.box.read(path).replace('export const sailing299 ', `${added}$&`) });
    await page.evaluate(() => {
      const panel = document.querySelector('.tl-why');
      const look = () => (window.misled ||= /Writer unknown/.test(panel.textContent));
      new MutationObserver(look).observe(panel, { childList: true, subtree: true });
    });
    await line(302).click();
    await expect(why.getByRole('heading', { level: 2 })).toHaveText('Why line 325 exists');
    await expect(why).toContainText(LARGE.long.title);
    expect(await page.evaluate(() => window.misled)).toBe(false);

    await page.route('**/graphql', (route) => route.continue());
    site.box.write({ [path]: original.replace(/.*sailing302 .*\n/, '') });
    await page.clock.fastForward(31_000);
    await expect(why).toContainText('The line that you chose has been changed or removed');
    await expect(page).not.toHaveURL(/line=/);
  });

  test('a busy agent does not make an open page ask again and again', async () => {
    const page = await open(`${site.url}/health`);
    await page.clock.install();
    await page.goto(`${site.url}/?view=coverage`);
    await expect(page.locator('summary')).toHaveCount(3);
    const asked = [];
    page.on('request', (request) => asked.push(request.postDataJSON()?.operationName));
    const BEATS = 12;
    for (let i = 1; i <= BEATS; i++) {
      await logSteps(site.url, numberedSteps('busy', 1, i));
      const heard = page.waitForResponse((response) => response.request().postData()?.includes('pulse('));
      await page.clock.fastForward(2_000);
      await heard;
    }
    expect(asked.filter((name) => name === 'Coverage').length).toBeLessThanOrEqual(BEATS / 2);
    await expect.poll(() => page.clock.fastForward(2_000).then(() => asked)).toContain('Coverage');
    await expect(notice(page)).toBeEmpty();
  });
});
