import { coverage, scanReport } from '@throughline/core/coverage';
import { catchUp } from '@throughline/core/indexing';
import { lineageOf } from '@throughline/core/lineage';
import { findAll, getMap } from '@throughline/core/ports';
import { artifactName } from '@throughline/core/queries';
import { artifactId } from '@throughline/core/records';
import { scan } from '@throughline/runtime/scan';
import { sandbox } from '../kit/index.ts';

export const SHOP = {
  'docs/prd.md':
    '# Shop\n\n## US-01 Cart total\nThe cart sums its lines,\nwith tax.\n\n## US-02 Coupons\nA coupon lowers the total.\n',
  'docs/design.md':
    '# Design\n\n## Totals\nImplements US-01.\n\nIt lives in `src/cart.ts`.\n\n## Coupons (US-02)\nSee src/coupon.ts.\n',
  'src/cart.ts': 'export const total = 1;\n',
  'src/coupon.ts': 'export const off = 1;\n',
  'test/sums.test.ts': "import { total } from '../src/cart.js';\n",
};

/** A repository with these files, and short ways to ask what a scan makes of it. */
export async function checkout(files, settings = {}) {
  const box = sandbox(settings);
  box.write(files);
  const project = await box.open();
  const ctx = project.context;
  const fresh = async () => {
    await scan(project);
    await catchUp(ctx);
  };
  const lineage = async (path) => {
    await fresh();
    return lineageOf(ctx, artifactId(path));
  };
  return {
    ...box,
    project,
    ctx,
    scan: (options = {}) => scan(project, options),
    serves: async (path) => (await lineage(path)).requirements.map(({ epic_ids, key }) => [...epic_ids, key].join('/')),
    chain: async (path) => (await lineage(path)).chain.map(artifactName),
    async parents(path) {
      await fresh();
      const links = await findAll(ctx.store, { from: 'link', where: { child_id: artifactId(path), current: true } });
      const ends = await getMap(
        ctx.store,
        'artifact',
        links.map((link) => link.parent_id),
      );
      return links.map((link) => `${link.basis} ${artifactName(ends.get(link.parent_id))}`).sort();
    },
    async problems() {
      await fresh();
      return (await scanReport(ctx)).problems.map(({ kind, path, line, text }) => `${kind} ${path}:${line} ${text}`);
    },
    async coverage() {
      await fresh();
      return coverage(ctx);
    },
    async stale() {
      await fresh();
      return (await coverage(ctx)).requirements.flatMap(({ requirement, code, tests }) =>
        [...code, ...tests].filter(({ stale }) => stale).map(({ artifact }) => `${requirement.key} ${artifact.path}`),
      );
    },
  };
}
