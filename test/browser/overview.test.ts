import { describe, test } from 'vitest';
import { sliceFiles, sliceRecords } from '../evidence/fixtures.ts';
import { ask, logSteps } from './browser.ts';
import { LARGE, largeHistory } from './large-history.ts';
import { expect, expectAccessible, noBrowser, useBrowser } from './pages.ts';
import { describeOnEachServer, site, useSite } from './site.ts';

const figure = (page, name) =>
  page.locator('.tl-figures > div', { has: page.getByText(name, { exact: true }) }).locator('dd');
const section = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, level: 3 }) });
const table = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const tabs = (page) => page.getByRole('navigation').getByRole('link');

describeOnEachServer('the Overview of a large history', (kind) => {
  const open = useBrowser();
  const large = useSite(largeHistory, kind);

  test('has the right goals, concerns, lines and tokens', async () => {
    const page = await open(`${large.url}/?view=overview`);
    await expect(figure(page, 'Goals')).toHaveText('41');
    await expect(figure(page, 'Steps')).toHaveText('400 in 41 sessions');
    await expect(figure(page, 'Files changed')).toHaveText('61 in 61 edits');
    await expect(page.getByRole('list', { name: 'Steps by agent' }).getByRole('listitem')).toHaveText([
      'claude-code 380',
      'codex 20',
    ]);
    await expect(page.locator('.tl-activity-bars > div')).toHaveCount(21);
    await expect(page.locator('.tl-activity-bars > div').last()).toHaveAttribute('title', /Mar 21, 2026: 300 steps/);
    await expect(section(page, 'Recent goals').getByRole('listitem').first()).toContainText(
      /timetable.*1 file.*Edited/,
    );
    await expect(section(page, 'Needs attention')).toContainText('20 requirements have code and no test');

    // 30 goals of 5 lines, 20 tests of 2 and the timetable; 10 goals of 5; and the documents and ports.
    await expect(table(page, 'Lines by agent')).toHaveText([/^claude-code59058%/, /^codex505%/, /^Unknown37037%/]);
    await expect(table(page, 'Lines by model')).toHaveText([/^model-a590/, /^model-b50/, /^Unknown370/]);
    await expect(table(page, 'Lines by folder').filter({ hasText: 'src/ports/' })).toHaveText('src/ports/1600%');

    // A step of Claude's reads 5 tokens and writes 10, and in the long task has 200 cached. A goal of Codex's writes 50.
    await expect(figure(page, 'Output tokens')).toHaveText('4.3K');
    const [byGoal, byRequirement] = ['goal', 'requirement'].map((noun) => table(page, `Tokens by ${noun}`));
    await expect(byGoal.first().locator('th, td')).toHaveText([/timetable/, '1.5K', '3K', '60K']);
    await expect(byRequirement.first().locator('th, td')).toHaveText([/^FR-1/, 'Unknown', '50', 'Unknown']);
    await expect(byGoal.last()).toContainText('33 more goals');
    await expect(byRequirement.nth(8).locator('th, td')).toHaveText([
      '32 more requirements',
      '400',
      '900',
      /^(0|Unknown)$/,
    ]);
    await expect(byRequirement.last().locator('th, td')).toHaveText(['No requirement', '1.5K', '3K', '60K']);
    await expectAccessible(page);

    await page.clock.setFixedTime('2026-03-26T12:00:00Z');
    await page.getByRole('button', { name: '7 days' }).click();
    await expect(figure(page, 'Goals')).toHaveText('3');
    await expect(page.locator('.tl-activity-bars > div')).toHaveCount(7);
    await page.getByRole('link', { name: '20 requirements have code and no test' }).click();
    await expect(page).toHaveURL(/view=coverage&mode=untested/);
  });

  test('a step that is logged on an imported task comes last', async () => {
    const { task, path } = LARGE.goals[0];
    await logSteps(large.url, [{ taskId: task, decision: 'Signed off', stepNumber: 1 }]);
    const page = await open(`${large.url}/?view=traces&task=${task}`);
    const { traces } = await ask(large.url, `{ traces(filter: { taskId: "${task}" }) { nodes { stepNumber } } }`);
    expect(traces.nodes.map(({ stepNumber }) => stepNumber)).toEqual([1, 2, 3, 4]);
    await expect(page.getByRole('article')).toHaveText([
      /^Step 1Created/,
      /^Step 2Created/,
      /^Step 3Replied/,
      /^Step 4Signed off/,
    ]);
    await page.goto(`${large.url}/?view=task&task=${task}`);
    await expect(page.locator('.tl-markdown')).toContainText(`Done: it is in ${path}.`);
    await expect(page.locator('.tl-markdown')).not.toContainText('It is next.');
  });
});

describe.skipIf(noBrowser)('the first view', () => {
  const open = useBrowser();

  test('says how to record some history, and is the Overview until there are requirements with work', async () => {
    const { url, box } = await site((made) => {
      made.write({ 'prd.md': '## US-01 Cart total\n\n## US-02 Refunds\n' });
      made.commit('Start');
    });
    const page = await open(url);
    await expect(page.getByRole('main')).toContainText(
      /No agent work is recorded yet.*2 requirements.*throughline import/,
    );
    await expect(page.locator('.tl-tab[data-empty]')).toHaveText([
      'Goals',
      'Traces',
      'Scope Adherence',
      'Task',
      'Pipeline',
    ]);
    await expect(tabs(page).last()).toHaveText('Pipeline');
    await expectAccessible(page);

    await logSteps(url, [{ taskId: 'T1', decision: 'Began', prompt: 'Look into US-01' }]);
    await page.reload();
    await expect(page.locator('[aria-current=page]')).toHaveText('Lineage Explorer');
    await expect(page.locator('.tl-tab[data-empty]')).toHaveText(['Pipeline']);

    box.write({ 'prd.md': 'Nothing is asked for.\n' });
    await box.ok(['scan']);
    await page.reload();
    await expect(page.locator('[aria-current=page]')).toHaveText('Overview');
    await expect(section(page, 'Recent goals')).toContainText(/Look into US-01.*Active/);
    await tabs(page).filter({ hasText: 'Lineage Explorer' }).click();
    await expect(page.locator('[aria-current=page]')).toHaveText('Lineage Explorer');
    await page.goBack();
    await expect(figure(page, 'Steps')).toHaveText('1');
  });

  test("where only another tool's notes tell of the lines, they are counted as its word", async () => {
    const { url } = await site((box) => {
      box.write({ 'src/fare.ts': 'one();\ntwo();\nthree();\nfour();\n' });
      const sessions = { s_0123456789abcd: { agent_id: { tool: 'eve', model: 'tiny' } } };
      const about = JSON.stringify({ schema_version: 'authorship/3.0.0', sessions });
      box.git(
        'notes',
        '--ref=ai',
        'add',
        '-m',
        `src/fare.ts\n  s_0123456789abcd 1-3\n---\n${about}`,
        box.commit('Start'),
      );
    });
    const page = await open(url);
    await expect(table(page, 'Lines by agent')).toHaveText(['eve, attested375%', 'Unknown125%']);
    await expect(table(page, 'Lines by model')).toHaveText(['tiny, attested375%', 'Unknown125%']);
  });

  test('a task that strayed is shown however many have come since, and so is what the pipeline waits for', async () => {
    const { url } = await site((box) => {
      const records = sliceRecords(box.commit('Start'));
      const findings = [{ severity: 'CRITICAL', file: 'src/add.ts', line: 4, description: 'The list is never saved' }];
      records.review.previous_attempts[0].stages.code_quality.findings = findings;
      Object.assign(records.outcome, { final_status: 'escalated', escalation_reason: 'The build is flaky' });
      box.write(sliceFiles(records));
    });
    const step = (taskId, filesActual, day) => ({
      taskId,
      decision: 'Edited',
      filesIntended: ['a.ts'],
      filesActual,
      timestamp: `2025-01-0${day}T00:00:00Z`,
    });
    await logSteps(url, [
      step('OLD', ['a.ts', 'stray.ts'], 1),
      ...Array.from({ length: 105 }, (_, i) => step(`new-${i}`, ['a.ts'], 2)),
    ]);
    const page = await open(`${url}/?view=overview`);
    const concerns = section(page, 'Needs attention');
    await expect(concerns).toContainText(/wishlist is escalated.*The build is flaky.*OLD.*stray\.ts/);
    await concerns.getByRole('link', { name: '1 task strayed' }).click();
    await expect(page.locator('.tl-figures dd')).toHaveText(['1', '105', '1']);
    await expect(section(page, 'Tasks that strayed')).toContainText(/OLD.*stray\.ts/);

    await tabs(page).filter({ hasText: 'Pipeline' }).click();
    await expect(section(page, 'Waiting for a person')).toContainText(/Escalation.*wishlist.*The build is flaky/);
    await section(page, 'Waiting for a person').getByRole('link', { name: 'wishlist' }).click();
    await expect(page.getByRole('list', { name: 'Findings of the review' })).toHaveText(
      /^Critical: The list is never saved\s*Code quality\s*src\/add\.ts:4$/,
    );
    await expectAccessible(page);
  });
});
