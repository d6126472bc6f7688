import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { describe, test } from 'vitest';
import { trace } from '../lineage/records.ts';
import { logSteps, numberedSteps } from './browser.ts';
import { expect, expectAccessible, noBrowser, notice, useBrowser } from './pages.ts';
import { site } from './site.ts';

const withSpec = (box) => {
  box.write({ 'docs/prd.md': '## US-01 Cart total\n' });
  box.commit('Start');
};

describe.skipIf(noBrowser)('the connection', () => {
  const open = useBrowser();

  test('a 503 is told in any view, keeps what is on show, and loses no step', async () => {
    const { url } = await site(withSpec);
    await logSteps(url, numberedSteps('T1', 2));
    const page = await open(`${url}/?view=coverage`);
    await expect(page.getByRole('rowheader')).toHaveText([/Cart total/]);
    await expect(page.locator('.tl-live')).toHaveText('Live');
    const refuse = (route) => route.fulfill({ status: 503, contentType: 'text/html', body: 'Unavailable' });
    await page.route('**/graphql', refuse);
    await expect(notice(page)).toContainText('status 503');
    await expect(page.locator('.tl-live')).toHaveText('Offline');
    await expect(page.getByRole('rowheader')).toHaveText([/Cart total/]);
    await expectAccessible(page);

    // Now only the stream is refused, while every query is answered.
    await page.unroute('**/graphql');
    await page.route('**/graphql', (route) =>
      route.request().postData().includes('subscription') ? refuse(route) : route.continue(),
    );
    await page.getByRole('navigation').getByRole('link', { name: 'Traces' }).click();
    await expect(page.getByRole('article')).toHaveCount(2);
    await expect(notice(page)).toContainText('New steps are not coming through');
    await expect(page.locator('.tl-live')).toHaveText('Offline');
    await logSteps(url, numberedSteps('T1', 1, 3));
    await page.unroute('**/graphql');
    await page.getByRole('button', { name: '1 new step' }).click();
    await expect(page.getByRole('article')).toHaveText([/Did part 3/, /Did part 2/, /Did part 1/]);
    await expect(page.locator('.tl-live')).toHaveText('Live');
  });

  test('a hung server is named as such, and the header and the view load once it answers', async () => {
    const { url } = await site(withSpec);
    const page = await open(`${url}/health`);
    await page.clock.install();
    const asked = page.waitForRequest('**/graphql');
    await page.route('**/graphql', () => {});
    await page.goto(`${url}/?view=coverage`);
    await asked;
    await page.clock.fastForward(9_000);
    await expect(page.getByRole('alert')).toContainText('The server is not answering');
    await expect(page.locator('.tl-loading')).toHaveCount(0);

    await page.route('**/graphql', (route) => route.continue());
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('rowheader')).toHaveText([/Cart total/]);
    await expect(page.getByRole('banner')).toContainText('example.test/harbour/ferry');
  });

  test('a fuller reading of a step is shown where it moves nothing, and offered where it would', async () => {
    const { url, box } = await site();
    const { context } = await box.open();
    await append(context, [trace('first', 1), trace('last', 2, { step_number: 2 })]);
    const page = await open(`${url}/?view=traces&task=T`);
    await expect(page.getByRole('article')).toHaveCount(2);
    const fuller = (text) => ({ reasoning_text: text, reasoning_source: 'thinking', completeness: 9 });
    await append(context, [
      trace('first', 1, fuller('Began')),
      trace('last', 2, { step_number: 2, ...fuller('Ended') }),
    ]);
    await expect(page.getByRole('article').last()).toContainText('Ended');
    await expect(notice(page)).toContainText('out of date');
    await expect(page.getByRole('article').first()).not.toContainText('Began');
    await page.getByRole('button', { name: 'Update' }).click();
    await expect(page.getByRole('article')).toHaveText([/Began/, /Ended/]);
  });

  test.each([
    ['is shorter', 0],
    ['has grown past the cursor', 3],
  ])('a restored ledger that %s replaces what was shown', async (_, entries) => {
    const [kept, backup] = [(box) => join(box.root, '.git/throughline'), (box) => join(box.base, 'backup')];
    const { url, box, server } = await site(async (box) => {
      withSpec(box);
      await box.query(
        'mutation { logTrace(input: {taskId: "T1", agentId: "a", reasoningText: "r", decision: "Kept"}) { id } }',
      );
      cpSync(kept(box), backup(box), { recursive: true });
    }, 'local');
    await logSteps(url, [{ taskId: 'T1', decision: 'Lost' }]);
    const page = await open(`${url}/?view=traces&task=T1`);
    await expect(page.getByRole('article')).toHaveText([/Kept/, /Lost/]);

    await server.stop();
    rmSync(kept(box), { recursive: true });
    cpSync(backup(box), kept(box), { recursive: true });
    for (let i = 0; i < entries; i++)
      await box.query(
        `mutation { logTrace(input: {taskId: "T2", agentId: "a", reasoningText: "r", decision: "Other ${i}"}) { id } }`,
      );
    await box.serve(['serve'], { env: { COT_PORT: new URL(url).port } });
    await expect(page.getByRole('article')).toHaveText([/Kept/]);
    await logSteps(url, [{ taskId: 'T1', decision: 'Went on' }]);
    await expect(page.getByRole('article')).toHaveText([/Kept/, /Went on/]);
    await expect(page.locator('.tl-live')).toHaveText('Live');
  });
});
