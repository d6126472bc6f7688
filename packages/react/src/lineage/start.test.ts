import { expect, test } from 'vitest';
import { chooseStart } from './start.ts';

const files = (name, count) =>
  Array.from({ length: count }, (_, i) => ({ artifact: { id: `${name}${i}`, agentIds: ['codex'] } }));
const row = (id, designs, code, tests) => ({
  requirement: { id, path: 'prd.md' },
  designs: files('d', designs),
  code: files(`${id}-code`, code),
  tests: files('t', tests),
});
const start = (requirements, revisions = []) =>
  chooseStart({ coverage: { requirements }, revisions: { nodes: revisions }, artifacts: { nodes: [] } });

test('a small document opens whole, on the code of the requirement with the most stages', () => {
  expect(start([row('wide', 0, 9, 0), row('deep', 1, 1, 1)])).toEqual({ path: 'prd.md', selected: 'deep-code0' });
});

test('a large document opens on that requirement alone', () => {
  expect(start([row('wide', 0, 90, 0), row('deep', 1, 1, 1)])).toEqual({ artifact: 'deep', selected: 'deep-code0' });
});

test('where no requirement has led to anything, the latest request of some size opens', () => {
  const nodes = ['2026-01-01', '2026-03-01', '2026-02-01', '2026-04-01'].map((id) => ({
    parent: { id, type: 'REQUEST', touchedAt: id, children: { totalCount: id.includes('-04-') ? 1 : 5 } },
  }));
  expect(start([row('idle', 0, 0, 0)], [{ artifact: { id: 'file', parents: { nodes } } }])).toEqual({
    artifact: '2026-03-01',
  });
});

test('an empty store has no start', () => {
  expect(start([])).toBeNull();
});
