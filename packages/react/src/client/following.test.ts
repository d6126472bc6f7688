import { expect, test } from 'vitest';
import { difference } from './difference.ts';
import { Pace } from './pace.ts';

test('only counts, times and cursors may change unasked', () => {
  const before = { cursor: '1.0', nodes: [{ id: 'a', steps: 1, at: '2026-03-01T10:00:00.000Z', title: 'Sum' }] };
  const changed = (fields) => difference(before, { cursor: '2.0', nodes: [{ ...before.nodes[0], ...fields }] });
  expect(difference(before, structuredClone(before))).toBe('none');
  expect(changed({ steps: 2, at: '2026-03-01T10:05:00.000Z' })).toBe('figures');
  expect([changed({ title: 'Total' }), changed({ steps: null }), changed({ id: 'b' })]).toEqual(
    Array(3).fill('content'),
  );
  expect(difference(before, { ...before, nodes: [...before.nodes, ...before.nodes] })).toBe('content');
});

/** The seconds at which a query is asked again, where every pulse from `from` to `to` tells of a change. */
function asks(pace, costMs, from, to) {
  const seconds = [];
  for (let second = from; second < to; second += 2) {
    if (!pace.allows(second * 1000)) continue;
    pace.asked(second * 1000, second * 1000 + costMs, 'change');
    seconds.push(second);
  }
  return seconds;
}

test('under steady change a query settles at once a minute, and is prompt again after a calm', () => {
  const pace = new Pace();
  expect(asks(pace, 50, 100, 400)).toEqual([100, 102, 106, 114, 128, 154, 204, 266, 328, 390]);
  expect(asks(pace, 50, 1000, 1004)).toEqual([1000, 1002]);
});

test('a dear query rests ten times as long as it took, but for its first change', () => {
  const pace = new Pace();
  pace.asked(90_000, 98_000, 'reader');
  expect(asks(pace, 8000, 100, 300)).toEqual([100, 188, 276]);
});
