import { prDescription } from '@throughline/core/pr';
import { startTask } from '@throughline/core/scope';
import { expect, onTestFinished, test } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { lacks } from '../kit/index.ts';
import { block, story } from './story.ts';

test.skipIf(lacks(CLUSTER_URL, CLUSTER_NEED))(
  'a cluster answers blame, scope and pr',
  { timeout: 120_000 },
  async () => {
    const indices = createIndices();
    onTestFinished(indices.dispose);
    const s = await story(indices.settings);
    s.commit();
    s.box.git('checkout', '-qb', 'work');
    await startTask({ ...s.ctx, now: s.tick }, { taskId: 'CART-1', source: 'api', files: ['cart.ts'] });
    await s.edit('a', 'cart.ts', block('tax') + block('fee'), { prompt: 'Add tax' });
    await s.edit('b', 'stray.ts', block('stray'));
    s.box.write({ 'cart.ts': block('fee'), 'tax.ts': block('hand') + block('tax') });
    s.commit();

    expect(await Promise.all(['cart.ts', 'tax.ts', 'stray.ts'].map(s.authors))).toEqual(['aaaa', '....aaaa', 'bbbb']);
    expect((await prDescription(s.ctx, { base: 'main' })).markdown).toContain('Unexpected files: `stray.ts`');
  },
);
