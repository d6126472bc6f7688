import { expect, test } from 'vitest';
import { formatDuration, formatShare, shortId } from './format.ts';

test.each([
  [0, '0 ms'],
  [999.7, '1 s'],
  [4640, '4.6 s'],
  [59_600, '1 min'],
  [84_000, '1 min 24 s'],
  [84_600_000, '23 h 30 min'],
])('%d ms reads %s', (ms, words) => {
  expect(formatDuration(ms)).toBe(words);
});

test('only a perfect share reads 100%', () => {
  expect([2 / 3, 0.999, 1].map(formatShare)).toEqual(['67%', '99%', '100%']);
});

test('only generated ids are shortened', () => {
  expect(shortId('codex:019d6d29-8cf7-7fe3-adc9-8c3e4d9d5603')).toBe('codex:019d6d29');
  expect(shortId('feat/a-long-branch-name-chosen-by-a-person')).toBe('feat/a-long-branch-name-chosen-by-a-person');
});
