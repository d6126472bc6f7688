import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FAN, foldTree } from './fold.ts';
import { mergePieces } from './graph.ts';
import { layOut, NODE } from './layout.ts';
import { spanTree, wayToCentre } from './tree.ts';

const TYPES = { r: 'REQUIREMENT', d: 'DESIGN', c: 'CODE', t: 'TEST', g: 'REQUEST', p: 'PLAN' };

/** Links are written as "parent>child", and an id's first letter gives its type. */
function piece(links, hiddenChildren = {}) {
  const pairs = [...new Set(links)].map((link) => link.split('>'));
  return {
    nodes: [...new Set(pairs.flat())].map((id) => ({
      artifact: {
        id,
        type: TYPES[id[0]],
        path: /^[gp]/.test(id) ? null : id,
        key: null,
        title: null,
        agentIds: [],
        epicIds: [],
      },
      hiddenParents: 0,
      hiddenChildren: hiddenChildren[id] ?? 0,
    })),
    edges: pairs.map(([parentId, childId]) => ({ parentId, childId, basis: 'PLAN', link: { stale: false } })),
  };
}

function draw(links, rootId, options = {}) {
  const tree = spanTree(mergePieces([piece(links)]), rootId);
  const folded = foldTree(tree, tree.get(rootId), { matches: () => true, fanSize: () => FAN, pinned: [], ...options });
  return { tree, filteredOut: folded.filteredOut, placed: layOut(folded.root) };
}

const ids = (placed) => placed.map(({ item }) => item.id).sort();

test('a design stands between a requirement and its code, from either end', () => {
  const links = ['r>c', 'r>t', 'r>d', 'd>c', 'c>t'];
  for (const root of ['r', 't', 'c']) {
    const { placed } = draw(links, root);
    expect(placed.toSorted((a, b) => a.x - b.x).map(({ item }) => item.id)).toEqual(['r', 'd', 'c', 't']);
  }
});

test("code hangs from its design, and from its goal's plan only where it has none", () => {
  const { tree } = draw(['r>g', 'g>p', 'p>c1', 'p>c2', 'r>c2', 'r>d', 'd>c1'], 'r');
  const way = (id) => wayToCentre(tree.get(id)).map((branch) => branch.id);
  expect([way('c1'), way('c2')]).toEqual([
    ['c1', 'd', 'r'],
    ['c2', 'p', 'g', 'r'],
  ]);
});

test('a big fan folds, but never over what is pinned', () => {
  const links = Array.from({ length: 30 }, (_, i) => `r>c${10 + i}`);
  const { placed } = draw([...links, 'c39>t'], 'r', { pinned: ['t'] });
  expect(ids(placed)).toEqual(['c10', 'c11', 'c12', 'c13', 'c14', 'c15', 'c39', 'down.r', 'r', 't']);
  expect(placed.find(({ item }) => item.kind === 'fold').item.folded).toHaveLength(23);
});

test('a filter keeps the way to what matches, faded, and counts the rest', () => {
  const { placed, filteredOut } = draw(['r>c1', 'r>c2', 'c1>t'], 'r', { matches: ({ type }) => type === 'TEST' });
  expect(Object.fromEntries(placed.map(({ item }) => [item.id, item.faded]))).toEqual({ r: true, c1: true, t: false });
  expect(filteredOut).toBe(1);
});

test('an expansion takes what it brought off the hidden count', () => {
  const graph = mergePieces([piece(['r>d', 'd>c1'], { d: 4 }), piece(['d>c2', 'd>c3'], { d: 3 })]);
  expect(graph.get('d').hidden.down).toBe(2);
});

test('a chain of a thousand is laid out', () => {
  const { tree, placed } = draw(
    Array.from({ length: 999 }, (_, i) => `c${i}>c${i + 1}`),
    'c0',
  );
  expect(placed).toHaveLength(1000);
  expect(wayToCentre(tree.get('c999'))).toHaveLength(1000);
});

test('in any connected graph, cycles included, every node shows once and none overlap', () => {
  const graphs = fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.nat()), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(graphs, (joins) => {
      const links = joins.flatMap(([earlier, down, any], i) => {
        const [old, added] = [`c${earlier % (i + 1)}`, `c${i + 1}`];
        return [down ? `${old}>${added}` : `${added}>${old}`, ...(any % 3 ? [] : [`${added}>c${any % (i + 1)}`])];
      });
      const { placed } = draw(links, 'c0', { fanSize: () => 1000 });
      expect(new Set(ids(placed)).size).toBe(joins.length + 1);
      expect(placed).toHaveLength(joins.length + 1);
      const overlaps = (a, b) => a !== b && a.x === b.x && Math.abs(a.y - b.y) < NODE.height;
      expect(placed.filter((a) => placed.some((b) => overlaps(a, b)))).toEqual([]);
    }),
  );
});
