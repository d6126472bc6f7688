import { describe, test } from 'vitest';
import { ask, logSteps } from './browser.ts';
import { LARGE, largeHistory } from './large-history.ts';
import { expect, expectAccessible, noBrowser, node, useBrowser } from './pages.ts';
import { useSite } from './site.ts';

const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
const box = (page) => page.getByRole('combobox', { name: 'Find or search' });
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);
const drawn = (page) =>
  page.locator('.tl-node').evaluateAll((nodes) => nodes.map((each) => each.title || each.textContent));

/** A point on the drawn line of an edge, in the window. */
const pointOn = (edge, share) =>
  edge.locator('.tl-edge-line').evaluate((line, at) => {
    const { x, y } = line.getPointAtLength(line.getTotalLength() * at).matrixTransform(line.getScreenCTM());
    return [Math.round(x), Math.round(y)];
  }, share);

describe.skipIf(noBrowser)('the place, in a large history', () => {
  const open = useBrowser();
  const site = useSite(largeHistory);
  const visit = (search) => open(`${site.url}/?${search}`);
  const idOf = async (path) => (await ask(site.url, `{ artifact(path: "${path}") { id } }`)).artifact.id;
  const { long, fan, file } = LARGE;

  test('a link, a reload and Back all draw what was expanded, unfolded and selected', async () => {
    const page = await visit(`path=${fan.paths[0]}`);
    const status = page.locator('.tl-status [role="status"]');
    await page.getByTitle('Show 79 more downstream links').click();
    await page.locator('.tl-fold').dispatchEvent('click');
    await expect(status).toContainText('47 folded');
    await node(page, `Code: ${fan.paths[2]}`).click();
    await page.getByTitle('Open this link').click();
    const chosen = (each) => each.locator('.tl-edge[data-emphasis="selected"]');
    await expect(chosen(page)).toHaveCount(1);
    const before = await drawn(page);

    const colleague = await open(page.url());
    await expect(chosen(colleague)).toHaveCount(1);
    expect(await drawn(colleague)).toEqual(before);

    await page.getByRole('button', { name: 'Zoom out' }).click();
    const place = await node(page, `Code: ${fan.paths[2]}`).boundingBox();
    await page.getByRole('link', { name: 'Open file' }).click();
    await expect(page.locator('.tl-line')).toHaveCount(2);
    await page.goBack();
    await expect(chosen(page)).toHaveCount(1);
    expect(await drawn(page)).toEqual(before);
    expect(await topOf(node(page, `Code: ${fan.paths[2]}`))).toBe(Math.round(place.y));

    for (let i = 0; i < 4; i++) await page.goBack();
    await expect(status).toContainText('79 links lead further');
  });

  test("a link's parent comes out of its fold, and a filter's counts don't depend on earlier clicks", async () => {
    const page = await visit(`path=${fan.paths[0]}`);
    await page.locator('.tl-link-row .tl-quiet-link').click();
    await page.getByRole('button', { name: 'Show 75 more' }).click();
    const row = page.locator('.tl-link-row').nth(40);
    const path = await row.locator('.tl-artifact').getAttribute('title');
    await row.getByTitle('Open this link').click();
    await expect(page.locator('.tl-details .tl-panel').first()).toContainText(path.split('/').at(-1));
    await expect(node(page, `Code: ${path}`)).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.tl-edge[data-emphasis="selected"]')).toHaveCount(1);

    await page.goto(`${site.url}/?path=${fan.design}`);
    for (const each of fan.paths.slice(0, 3)) await node(page, `Code: ${each}`).click();
    await page.getByRole('combobox', { name: 'Type' }).selectOption('design');
    await expect(page.locator('.tl-status [role="status"]')).toContainText('79 filtered out');

    // Twelve parents, of which six show.
    const inputs = fan.paths.map((parent) => `parent: "${parent}", child: "${file.path}"`);
    await ask(
      site.url,
      `mutation { ${inputs.slice(60, 72).map((input, i) => `l${i}: linkArtifacts(${input}) { __typename }`)} }`,
    );
    await page.goto(`${site.url}/?path=${file.path}`);
    await page.getByRole('button', { name: /^Show \d+ more/ }).click();
    await page.getByTitle('Open this link').last().click();
    await expect(page.locator('.tl-details .tl-panel').first()).toBeInViewport();
    for (const parent of [fan.paths[70], fan.paths[71]]) {
      await page.goto(`${site.url}/?path=${file.path}&via=${await idOf(parent)}`);
      await expect(node(page, `Code: ${parent}`)).toBeAttached();
      await expect(page.locator('.tl-edge[data-emphasis="selected"]')).toHaveCount(1);
    }
  });

  test('in a big fan a click opens the edge under it', async () => {
    const page = await visit(`path=${fan.design}&mode=unfolded`);
    for (const path of fan.paths.slice(0, 7)) {
      const edge = page.locator(`.react-flow__edge[data-id$=">${await idOf(path)}"]`);
      await page.mouse.click(...(await pointOn(edge, 0.6)));
      await expect(edge.locator('.tl-edge')).toHaveAttribute('data-emphasis', 'selected');
    }
  });

  test("the focus survives the outline's links", async () => {
    const page = await visit(`path=${fan.design}&mode=outline`);
    const selected = page.getByRole('treeitem', { selected: true });
    await page.locator('.tl-link-row .tl-quiet-link').last().press('Enter');
    await expect(selected).toContainText('port');
    await expect(selected).toBeFocused();
    await page.getByRole('link', { name: 'Centre on this' }).press('Enter');
    await expect(page.getByRole('treeitem').first()).toContainText('port');
    await expect(selected).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('treeitem').nth(1)).toBeFocused();
  });

  test('Back keeps the pages and the scroll of a search and of a timeline', async () => {
    const page = await visit('view=traces&q=sailing');
    await page
      .locator('.tl-sheet')
      .getByRole('button', { name: /^Show more/ })
      .click();
    const hit = page.locator('.tl-hit').nth(45);
    await hit.scrollIntoViewIfNeeded();
    const [words, top] = [await hit.textContent(), await topOf(hit)];
    await hit.getByRole('link').first().click();
    await expect(page.locator('article[aria-current] mark').first()).toBeInViewport();

    // Far from the step that the location names, which must not pull the reader back.
    const other = page.getByRole('article').nth(2);
    await other.scrollIntoViewIfNeeded();
    const otherTop = await topOf(other);
    await page.goBack();
    await expect(page.locator('.tl-hit')).toHaveCount(60);
    await expect(hit).toHaveText(words);
    await expect.poll(() => topOf(hit)).toBe(top);
    await page.goForward();
    await expect.poll(() => topOf(other)).toBe(otherTop);

    await page.goto(`${site.url}/?view=traces&task=${long.task}`);
    await page
      .locator('.tl-sheet')
      .getByRole('button', { name: /^Show more/ })
      .click();
    await page.locator('.tl-thread summary').click();
    const step = page.getByRole('article').filter({ hasText: 'Checked sailing 70.' });
    await step.scrollIntoViewIfNeeded();
    const stepTop = await topOf(step);
    // A real click would scroll to the chip, which is in the first step.
    await page.locator('.tl-chip').getByRole('link', { name: file.path }).first().dispatchEvent('click');
    await expect(node(page, `Code: ${file.path}`)).toBeVisible();
    await page.goBack();
    await expect.poll(() => topOf(step)).toBe(stepTop);
    await expect(page.locator('.tl-thread')).not.toHaveAttribute('open');
  });

  test('Back keeps the open documents of Coverage, and the scroll of a file', async () => {
    const page = await visit('view=coverage');
    for (const name of LARGE.features.slice(0, 2)) await page.locator('summary', { hasText: name }).click();
    const link = page.getByRole('rowheader').nth(70).getByRole('link');
    await link.scrollIntoViewIfNeeded();
    const top = await topOf(link);
    await link.click();
    await expect(page.locator('.tl-details h2')).toContainText('FR-131');
    await page.goBack();
    await expect(page.getByRole('rowheader')).toHaveCount(80);
    await expect.poll(() => topOf(link)).toBe(top);

    await page.goto(`${site.url}/?view=file&path=${file.path}&line=5`);
    const line = page.locator('.tl-line[data-line="300"]');
    await line.scrollIntoViewIfNeeded();
    const lineTop = await topOf(line);
    await page.locator('.tl-details .tl-goal').first().click();
    await expect(page).toHaveURL(/view=goal/);
    await page.goBack();
    await expect.poll(() => topOf(line)).toBe(lineTop);
  });

  test('tabs keep the task of an opened step and the file of a selected node', async () => {
    const { task, path } = LARGE.goals[4];
    const { traces } = await ask(site.url, `{ traces(filter: { taskId: "${task}" }) { nodes { id } } }`);
    const page = await visit(`trace=${traces.nodes[0].id}`);
    await page.locator('article[aria-current]').getByRole('link', { name: path }).first().waitFor();
    await tab(page, 'Task');
    await expect(page).toHaveURL(`${site.url}/?view=task&task=${task}`);

    await tab(page, 'Lineage Explorer');
    await page.getByRole('combobox', { name: 'Find by path' }).fill('docs/design.md');
    await page.keyboard.press('Enter');
    await node(page, `Code: ${fan.paths[1]}`).click();
    await expect(page.locator('.tl-details h2')).toHaveText('port11.ts');
    const graph = page.url();
    await tab(page, 'Coverage');
    await tab(page, 'File');
    await expect(page.locator('.tl-file-name')).toHaveText(fan.paths[1]);
    await tab(page, 'Lineage Explorer');
    await expect(page).toHaveURL(graph);
    await tab(page, 'Traces');
    await expect(page).toHaveURL(`${site.url}/?view=traces&trace=${traces.nodes[0].id}`);
  });

  test('one box, by its shortcut, opens a line, a requirement, a goal, a task and a commit', async () => {
    const page = await visit('view=pipeline');
    await expect(box(page)).toBeVisible();
    async function pick(text, option = undefined) {
      await page.keyboard.press('Control+k');
      await page.keyboard.type(text);
      await (option ? page.getByRole('option', { name: option }).click() : page.keyboard.press('Enter'));
    }
    await page.keyboard.press('/');
    await expect(box(page)).toBeFocused();
    await expect(page.getByRole('option').first()).toContainText('Goal');
    await expectAccessible(page);

    await pick('timetable.ts:321');
    await expect(page.locator('.tl-line[aria-current]')).toContainText('sailing321');
    await expect(page.locator('.tl-line[aria-current]')).toBeInViewport();
    await pick('yaml berths:2');
    await expect(page.locator('.tl-file-name')).toHaveText(LARGE.untouched);
    await expect(page.locator('.tl-line[aria-current]')).toContainText('south: 2');
    // Newer goals hold this id in their titles too.
    await box(page).fill('FR-102');
    await expect(page.getByRole('option').nth(2)).toContainText(/^FR-102 Rule 102/);
    await expect(page.getByRole('option').nth(3)).toContainText(/Goal|Task/);
    await pick('002/FR-111');
    await expect(page.locator('.tl-details h2')).toContainText('Rule 111 of berths');
    await pick('bicycles refund', /Refund the bicycles.* Goal/);
    await expect(page.locator('.tl-prompt').first()).toContainText('Refund the bicycles');
    await pick(long.task);
    await expect(page).toHaveURL(`${site.url}/?view=task&task=${long.task}`);
    await pick('ferry build');
    await expect(page.getByLabel('Head')).toHaveValue(site.box.git('rev-parse', '--short=12', 'HEAD'));
    await expect(page.locator('.tl-group').first()).toBeVisible();
  });

  test('an opened hit shows its match, deep in a long text and with its accent', async () => {
    const reasoningText = `${'The tide is as it was.\n'.repeat(80)}So we call at Tromsø and Orléans.`;
    await logSteps(site.url, [{ taskId: 'T-long', decision: 'Planned the route', reasoningText }]);
    const page = await visit('view=traces');
    await box(page).fill('tide orleans');
    await page.keyboard.press('Enter');
    await page.locator('.tl-hit h3 a').click();
    await expect(page.locator('article mark').last()).toHaveText('Orléans');
    await expect(page.locator('article mark').last()).toBeInViewport();

    await box(page).fill(LARGE.goals[0].task);
    await page.keyboard.press('Enter');
    await expect(page).not.toHaveURL(/q=/);
  });

  test('a live step never moves what is being read, and its button leads to it', async () => {
    const step = (decision, more = {}) => ({ taskId: 'T-live', decision, ...more });
    const [parent] = await logSteps(site.url, [step('Sent a scout'), step('Went on')]);
    const page = await visit('view=traces&task=T-live');
    const reading = page.getByRole('heading', { name: 'Went on' });
    const top = await topOf(reading);
    await logSteps(site.url, [step('Went further')]);
    await expect(page.getByRole('article')).toHaveCount(3);
    await logSteps(site.url, [step('Scouted', { agentId: 'scout', parentTraceId: parent })]);
    await expect(page.getByRole('button', { name: '1 new step' })).toBeVisible();
    expect(await topOf(reading)).toBe(top);
    await page.getByRole('button', { name: '1 new step' }).click();
    await expect(page.getByRole('article')).toHaveText([/Sent a scout/, /Scouted/, /Went on/, /Went further/]);

    await page.goto(`${site.url}/?view=traces&task=${long.task}`);
    await expect(page.getByRole('article')).toHaveCount(50);
    await logSteps(site.url, [step('Found a late sailing', { taskId: long.task })]);
    await page.getByRole('button', { name: '1 new step' }).click();
    await expect(page.getByRole('heading', { name: 'Found a late sailing' })).toBeInViewport();
  });
});
