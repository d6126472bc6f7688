import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import {
  downstreamOf,
  lineageGraph,
  lineageOf,
  MAX_DEPTH,
  revisionChains,
  revisionParents,
} from '@throughline/core/lineage';
import { artifactAt, artifactName, historyListing, readPage } from '@throughline/core/queries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { context, sandbox } from '../kit/index.ts';
import { cites, declaration, document, file, prompt, ref, revision } from './records.ts';

async function holding(drafts, ctx = undefined) {
  const into = ctx ?? (await context());
  await append(into, drafts);
  await catchUp(into);
  return into;
}

const chain = async (ctx, name, turn = null) => (await lineageOf(ctx, ref(name).id, turn)).chain.map(artifactName);
const served = async (ctx, name) => (await lineageOf(ctx, ref(name).id)).requirements.map(({ key }) => key);
const names = (graph) => graph.nodes.map(({ artifact }) => artifactName(artifact)).sort();
const below = async (ctx, name) => names(await lineageGraph(ctx, { root: ref(name).id, direction: 'downstream' }));
const prd = document('prd.md', { 'US-01': {}, 'US-02': {} });
const viaDesign = (id) => ({ turn_id: id, cited: { ids: [id], paths: ['design.md'] } });
const sharedDesign = [
  prd,
  document('design.md', {}),
  revision('a', 'src/a.ts', 1, viaDesign('US-01')),
  revision('b', 'src/b.ts', 2, viaDesign('US-02')),
  file('src/a.ts'),
  file('src/a.test.ts'),
];

describe('requirements', () => {
  test('a shared design never lets one requirement claim the code of another', async () => {
    const ctx = await holding(sharedDesign);
    expect(await chain(ctx, 'src/a.test.ts')).toEqual(['prd.md#US-01', 'design.md', 'src/a.ts', 'src/a.test.ts']);
    expect(await served(ctx, 'src/b.ts')).toEqual(['US-02']);
    expect(await below(ctx, 'prd.md#US-02')).toEqual(['A request', 'design.md', 'prd.md#US-02', 'src/b.ts']);
    const above = await lineageGraph(ctx, { root: ref('src/b.ts').id, direction: 'upstream' });
    expect(names(above)).toEqual(['A request', 'design.md', 'prd.md', 'prd.md#US-02', 'src/b.ts']);
    expect(above.nodes.find(({ artifact }) => artifact.path === 'design.md')).toMatchObject({
      hiddenParents: 1,
      hiddenChildren: 1,
    });
    expect(above.truncated).toBe(false);
  });

  test('a requirement scanned today links an old prompt', async () => {
    const ctx = await holding([
      prompt('t', 0, 'Do US-01'),
      revision('a', 'src/a.ts', 1, { turn_id: 't', ...cites('US-01') }),
    ]);
    expect(await chain(ctx, 'src/a.ts')).toEqual(['Do US-01', 'src/a.ts']);
    await holding([prd], ctx);
    expect(await chain(ctx, 'src/a.ts')).toEqual(['prd.md#US-01', 'src/a.ts']);
  });

  test('the strongest basis picks the requirement, and one change answers only for its own turn', async () => {
    const ctx = await holding([...sharedDesign, declaration('prd.md#US-02', 'src/a.ts')]);
    expect(await chain(ctx, 'src/a.ts')).toEqual(['prd.md#US-02', 'src/a.ts']);
    expect(await chain(ctx, 'src/a.ts', 'US-01')).toEqual(['prd.md#US-01', 'design.md', 'src/a.ts']);
    const apart = { turn_id: 't', task_id: 'U' };
    await holding([prompt('t', 5, 'Tidy up', apart), revision('c', 'src/b.ts', 6, apart)], ctx);
    expect(await chain(ctx, 'src/b.ts', 't')).toEqual(['Tidy up', 'src/b.ts']);
  });

  test('a retracted requirement no longer arrives by way of a design', async () => {
    const ctx = await holding([...sharedDesign, declaration('prd.md#US-01', 'src/a.ts', 9, 'retracted')]);
    expect(await served(ctx, 'src/a.test.ts')).toEqual([]);
    expect(await below(ctx, 'prd.md#US-01')).toEqual(['A request', 'design.md', 'prd.md#US-01']);
    await holding([declaration('prd.md#US-01', 'src/a.ts', 10)], ctx);
    expect(await served(ctx, 'src/a.test.ts')).toEqual(['US-01']);
  });

  test('a declared link carries its parent’s requirement only while there is just one', async () => {
    const ctx = await holding([prd, declaration('design.md', 'src/a.ts'), declaration('prd.md#US-01', 'design.md')]);
    expect(await served(ctx, 'src/a.ts')).toEqual(['US-01']);
    await holding([declaration('prd.md#US-02', 'design.md')], ctx);
    expect(await served(ctx, 'src/a.ts')).toEqual([]);
  });

  test('a deleted requirement leaves the graph and keeps its words', async () => {
    const ctx = await holding(sharedDesign);
    await holding([document('prd.md', { 'US-02': {} })], ctx);
    expect(await served(ctx, 'src/a.ts')).toEqual([]);
    expect(await artifactAt(ctx, 'prd.md', 'US-01')).toMatchObject({ current: false, title: 'About US-01' });
  });
});

describe('files', () => {
  test('a renamed file keeps its history and links, and a new file at the old path takes none', async () => {
    const ctx = await holding(sharedDesign.slice(0, 4));
    await holding(
      [revision('m', 'src/c.ts', 5, { change: 'renamed', previous_path: 'src/b.ts' }), revision('n', 'src/b.ts', 6)],
      ctx,
    );
    expect(await served(ctx, 'src/c.ts')).toEqual(['US-02']);
    expect(await served(ctx, 'src/b.ts')).toEqual([]);
    const history = await readPage(ctx, historyListing(await artifactAt(ctx, 'src/c.ts')));
    expect(history.nodes.map(({ id }) => id)).toEqual(['m', 'b']);
  });

  test('without requirements a file hangs from the request that began it', async () => {
    const ctx = await holding([
      prompt('t2', 3, 'Fix the rounding'),
      prompt('t1', 1, 'Add a cart'),
      revision('b', 'src/a.ts', 4, { turn_id: 't2' }),
      revision('a', 'src/a.ts', 2, { turn_id: 't1' }),
    ]);
    expect(await chain(ctx, 'src/a.ts')).toEqual(['Add a cart', 'src/a.ts']);
  });
});

describe('declared parents', () => {
  const child = (id, name, at, parent) => revision(id, name, at, { parent_artifact_id: parent });
  const revisionChain = async (ctx, id) => (await revisionChains(ctx, await ctx.store.get('revision', [id])))[0];

  test('a late parent joins up, and brings its requirement', async () => {
    const ctx = await holding([
      child('d', 'design.md', 2, 'r'),
      child('c', 'src/a.ts', 3, 'd'),
      revision('c2', 'src/a.ts', 4),
    ]);
    expect(await revisionParents(ctx, await ctx.store.get('revision', ['d', 'c2']))).toMatchObject([null, { id: 'c' }]);
    await holding([revision('r', 'prd.md#US-01', 1)], ctx);
    expect(await chain(ctx, 'src/a.ts')).toEqual(['prd.md#US-01', 'design.md', 'src/a.ts']);
    expect((await revisionChain(ctx, 'c2')).chain.map(({ id }) => id)).toEqual(['r', 'd', 'c2']);
  });

  test('a cycle ends, with each artifact once', async () => {
    const ctx = await holding([child('a', 'a.ts', 1, 'c'), child('b', 'b.ts', 2, 'a'), child('c', 'c.ts', 3, 'b')]);
    expect(await chain(ctx, 'c.ts')).toEqual(['a.ts', 'b.ts', 'c.ts']);
    expect(await revisionChain(ctx, 'c')).toMatchObject({
      chain: [{ id: 'a' }, { id: 'b' }, { id: 'c' }],
      truncated: false,
    });
  });

  test('a chain past the depth limit says that it is cut', async () => {
    const last = MAX_DEPTH + 5;
    const ctx = await holding(
      Array.from({ length: last + 1 }, (_, n) => child(`r${n}`, `f${n}.ts`, n, n ? `r${n - 1}` : null)),
    );
    for (const [n, truncated] of [
      [last, true],
      [MAX_DEPTH, false],
    ]) {
      for (const found of [await lineageOf(ctx, ref(`f${n}.ts`).id), await revisionChain(ctx, `r${n}`)]) {
        expect([found.chain.length, found.truncated]).toEqual([MAX_DEPTH + 1, truncated]);
      }
    }
  });
});

test('on any graph, a walk finds what is reachable and says what it hides', async () => {
  const project = await sandbox().open();
  let count = 0;
  const edges = fc.uniqueArray(
    fc.tuple(fc.nat(7), fc.nat(7)).filter(([a, b]) => a !== b),
    { minLength: 1, maxLength: 16, selector: String },
  );
  const property = fc.asyncProperty(edges, fc.nat(4), fc.integer({ min: 1, max: 9 }), async (pairs, depth, limit) => {
    const ctx = await holding(
      pairs.map(([a, b]) => declaration(`${a}.ts`, `${b}.ts`)),
      project.contextFor(`t${count++}`, 'r'),
    );
    const [[root]] = pairs;
    const distance = new Map([[root, 0]]);
    for (const [node, far] of distance)
      for (const [a, b] of pairs) if (a === node && !distance.has(b)) distance.set(b, far + 1);

    const graph = await lineageGraph(ctx, { root: ref(`${root}.ts`).id, direction: 'downstream', depth, limit });
    const shown = names(graph).map((name) => Number.parseInt(name, 10));
    expect(shown).toHaveLength(Math.min(limit, [...distance.values()].filter((far) => far <= depth).length));
    expect(graph.truncated).toBe(shown.length < distance.size);
    for (const { artifact, hiddenChildren } of graph.nodes) {
      expect(hiddenChildren).toBe(pairs.filter(([a, b]) => `${a}.ts` === artifact.path && !shown.includes(b)).length);
    }
    expect((await downstreamOf(ctx, [ref(`${root}.ts`).id]))[0].reached.size).toBe(distance.size - 1);
    const way = (await chain(ctx, `${root}.ts`)).map((name) => Number.parseInt(name, 10));
    expect(new Set(way).size).toBe(way.length);
    for (let i = 1; i < way.length; i++) expect(pairs).toContainEqual([way[i - 1], way[i]]);
  });
  await fc.assert(property, { numRuns: 60 });
});
