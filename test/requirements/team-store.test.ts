import { confirmLink } from '@throughline/core/coverage';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { lacks } from '../kit/index.ts';
import { checkout, SHOP } from './kit.ts';

describe.skipIf(lacks(CLUSTER_URL, CLUSTER_NEED))('with Elasticsearch', () => {
  it('scans the default branch only, and finds stale links there', { timeout: 120_000 }, async () => {
    const indices = createIndices();
    onTestFinished(indices.dispose);
    const repo = await checkout(SHOP, indices.settings);
    repo.commit('Start', '2024-01-01T00:00:00Z');
    expect((await repo.coverage()).totals).toMatchObject({ requirements: 2, covered: 1 });

    repo.git('checkout', '-qb', 'topic');
    repo.write({ 'docs/prd.md': SHOP['docs/prd.md'].replace('with tax', 'net') });
    repo.commit('Reword', '2024-02-01T00:00:00Z');
    expect((await repo.scan()).skipped).toContain('default branch');
    expect(await repo.stale()).toEqual([]);

    repo.git('checkout', '-q', 'main');
    repo.git('merge', '-q', 'topic');
    expect(await repo.stale()).toEqual(['US-01 src/cart.ts']);
    await confirmLink(repo.ctx, { parent: 'US-01', child: 'src/cart.ts' });
    expect(await repo.stale()).toEqual([]);
  });
});
