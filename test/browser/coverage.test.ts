import { describe, test } from 'vitest';
import { expect, expectAccessible, noBrowser, useBrowser } from './pages.ts';
import { site } from './site.ts';

const each = (count, line) => Array.from({ length: count }, (_, i) => line(101 + i, i)).join('\n');

describe.skipIf(noBrowser)('the Coverage view', () => {
  const open = useBrowser();

  test('sums up whole features under any filter, and keeps its place in the URL', async () => {
    const { url } = await site((box) => {
      box.write({
        'specs/001-fares/spec.md': each(35, (n) => `- **FR-${n}**: Fare rule ${n}.`),
        'specs/001-fares/tasks.md': each(
          9,
          (n, i) => `- [x] T${n} Meet FR-${n} in src/${i < 7 ? 'fare' : 'refund'}.ts`,
        ),
        'specs/002-berths/spec.md': each(20, (n) => `- **FR-${n}**: Berth rule ${n}.`),
        'specs/002-berths/tasks.md': '- [ ] T001 Number the berths\n',
        'src/fare.ts': 'export const fare = 1;\n',
        'src/refund.ts': 'export const refund = 1;\n',
        'test/fare.test.ts': "import { fare } from '../src/fare.ts';\n",
      });
      box.commit('Start');
    });
    const page = await open(`${url}/?view=coverage&mode=gaps`);
    const rows = page.getByRole('rowheader');
    await expect(page.locator('summary')).toHaveText([
      /001-fares2 no test · 26 done, unlinked7 of 35 covered/,
      /002-berths20 not started0 of 20 covered/,
    ]);
    await expect(rows).toHaveCount(0);

    await page.locator('summary', { hasText: '001-fares' }).click();
    await expect(rows).toHaveCount(28);
    await expectAccessible(page);
    await page.getByRole('link', { name: /FR-135/ }).click();
    await page.goBack();
    await expect(rows).toHaveCount(28);

    await page.getByRole('combobox', { name: 'Feature' }).selectOption('001-fares');
    await page.getByRole('button', { name: 'No test 2' }).click();
    await page.reload();
    await expect(rows).toHaveText([/FR-108/, /FR-109/]);
    await expect(page.getByRole('combobox', { name: 'Feature' })).toHaveValue('001-fares');
    await expect(page.getByRole('option')).toHaveText(['All features', '001-fares', '002-berths']);
  });
});
