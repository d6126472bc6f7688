import { test } from 'vitest';
import { LARGE, largeHistory } from './large-history.ts';
import { expect, node, useBrowser } from './pages.ts';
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
});
