import { describe, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { logSteps, numberedSteps, recordFiles } from './browser.ts';
import { expect, expectAccessible, noBrowser, node, notice, useBrowser } from './pages.ts';
import { site } from './site.ts';

const samePort = ({ url }) => ({ env: { COT_PORT: new URL(url).port } });

describe.skipIf(noBrowser)('the page, off the happy path', () => {
  const open = useBrowser();

  test('an empty store says what to do next, and a lost server says so until it is back', async () => {
    const box = sandbox();
    const server = await box.serve();
    const page = await open(server.url);
    const tab = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
    const advice = {
      Traces: 'throughline import',
      'Scope Adherence': 'throughline import',
      File: 'throughline import',
      Coverage: '## US-01',
      Task: 'throughline import',
      Pipeline: '.factory',
      'Lineage Explorer': 'throughline import',
    };
    for (const [name, words] of Object.entries(advice)) {
      await tab(name);
      await expect(page.getByRole('main')).toContainText(words);
    }
    await expectAccessible(page);

    await server.stop();
    await expect(notice(page)).toContainText('could not be reached');
    await expect(page.getByRole('main')).toContainText('Nothing is recorded yet');
    await tab('Goals');
    await expect(page.getByRole('alert')).toContainText('could not be reached');
    await box.serve(['serve'], samePort(server));
    await expect(page.getByRole('main')).toContainText('No goals yet');
    await expect(notice(page)).toBeEmpty();
  });

  test('a link to something unknown, or to an ignored file, says so', async () => {
    const { url } = await site((box) => {
      box.write({ '.gitignore': 'local.txt\n', 'local.txt': 'for this machine only\n' });
      box.commit('Start');
    });
    const page = await open(url);
    for (const [search, words] of [
      ['task=nope', 'No such task'],
      ['trace=nope', 'No such step'],
      ['artifact=nope', 'No such artifact'],
      ['path=no/such.ts', 'No such artifact'],
      ['view=file&path=local.txt', 'Git ignores this file'],
    ]) {
      await page.goto(`${url}/?${search}`);
      await expect(page.getByRole('heading', { name: words })).toBeVisible();
    }
    await expect(page.getByText('for this machine only')).toHaveCount(0);
  });

  test('new steps arrive without moving the page, and none is lost while the server is away', async () => {
    const box = sandbox();
    const [server, other] = [await box.serve(), await box.serve()];
    await logSteps(server.url, numberedSteps('T1', 30));
    const page = await open(`${server.url}/?view=traces`);
    const reading = page.getByRole('heading', { name: 'Did part 15', exact: true });
    await reading.scrollIntoViewIfNeeded();
    const place = await reading.boundingBox();

    await logSteps(server.url, numberedSteps('T1', 1, 31));
    await expect(page.getByRole('button', { name: '1 new step' })).toBeVisible();
    await server.stop('SIGKILL');
    await expect(page.getByText('Reconnecting')).toBeVisible();
    await logSteps(other.url, numberedSteps('T1', 2, 32));
    await box.serve(['serve'], samePort(server));
    await expect(page.getByRole('button', { name: '3 new steps' })).toBeVisible();
    expect(await reading.boundingBox()).toEqual(place);

    await page.getByRole('button', { name: '3 new steps' }).click();
    await expect(page.getByRole('article')).toHaveCount(33);
    await expect(page.getByRole('article').first()).toContainText('Did part 33');
  });

  test('a long task is paged, opens at any step, nests its subagent and scores its steps', async () => {
    const { url } = await site();
    const ids = await logSteps(url, numberedSteps('T1', 200));
    const files = { filesIntended: ['a.ts'], filesActual: ['a.ts', 'b.ts'] };
    await logSteps(url, [{ ...numberedSteps('T1', 1, 201)[0], agentId: 'scout', parentTraceId: ids[199], ...files }]);

    const page = await open(`${url}/?view=traces&task=T1`);
    await page.getByRole('button', { name: 'Show more 151 left' }).click();
    await expect(page.getByRole('article')).toHaveCount(100);

    await page.goto(`${url}/?trace=${ids[189]}`);
    await expect(page.locator('article[aria-current]')).toContainText('Did part 190');
    await expect(page.locator('article[aria-current]')).toBeInViewport();
    await expect(page.getByText('170 earlier steps')).toBeAttached();
    await expect(page.locator('.tl-thread article')).toContainText(['Scope 50%']);
    await expect(page.locator('.tl-thread article')).toContainText('b.ts unexpected');
  });

  test('a big fan folds, and expanding keeps the place', async () => {
    const { url } = await site();
    const [design] = await recordFiles(url, [{ path: 'docs/design.md' }]);
    await recordFiles(
      url,
      Array.from({ length: 40 }, (_, i) => ({ path: `src/part${10 + i}.ts`, parentId: design })),
    );
    const page = await open(`${url}/?path=src/part10.ts`);
    const parent = node(page, 'Design: docs/design.md');
    await expect(page.locator('.tl-status')).toContainText('39 links lead further');
    const place = await parent.boundingBox();

    await page.getByTitle('Show 39 more downstream links').click();
    await expect(page.locator('.tl-status')).toContainText('14 artifacts · 27 folded');
    expect(await parent.boundingBox()).toEqual(place);
    await expect(page.locator('.tl-edge')).toHaveCount(14);

    await page.getByRole('link', { name: 'Unfold all' }).click();
    await expect(page.locator('.tl-node')).toHaveCount(41);
    await page.getByRole('button', { name: 'Fit the whole graph' }).click();
    await expect(node(page, 'Code: src/part49.ts')).toBeInViewport();
    await expect(page.locator('.tl-node[data-distant]')).toHaveCount(41);
  });

  test('recorded markup stays text', async () => {
    const { url } = await site();
    const markup = `<b id="made">bold</b> <img src="${url}/picture.png"> ![chart](${url}/chart.png) __init__.py`;
    await logSteps(url, [
      {
        taskId: 'T1',
        agentId: '<b id="made">bold</b>',
        decision: markup,
        reasoningText: `${markup}\n## Plan\n# one`,
        prompt: markup,
      },
    ]);
    const page = await open(`${url}/?view=traces&task=T1`);
    for (const [search, part] of [
      ['view=traces&task=T1', 'article'],
      ['q=bold', '.tl-hit'],
      ['task=T1', '.tl-markdown'],
    ]) {
      await page.goto(`${url}/?${search}`);
      await expect(page.locator(part)).toContainText('<b id="made">bold</b>');
      await expect(page.locator('#made, img')).toHaveCount(0);
      if (part === 'article') await expect(page.locator('article strong')).toHaveText(['Plan']);
    }
  });
});
