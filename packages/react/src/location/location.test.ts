import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLocation, parseLocation, VIEWS, viewOf } from './location.ts';

test('any location survives being written and read', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const locations = fc.record(
    { view: fc.constantFrom(...VIEWS), task: text, path: text, q: text, line: fc.integer({ min: 1 }) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(locations, (location) => void expect(parseLocation(formatLocation(location))).toEqual(location)),
  );
});

test('a path stays readable', () => {
  expect(formatLocation({ line: 3, path: 'src/a b.ts', view: 'file' })).toBe('?view=file&path=src/a+b.ts&line=3');
});

test('what is malformed or unknown is left out', () => {
  expect(parseLocation('?view=nope&line=-4&task=&other=1&path=a')).toEqual({ path: 'a' });
});

test.each([
  ['', 'lineage'],
  ['task=T1', 'task'],
  ['trace=x', 'traces'],
  ['path=a', 'lineage'],
  ['path=a&line=2', 'file'],
])('with no view, "%s" shows %s', (search, view) => {
  expect(viewOf(parseLocation(search))).toBe(view);
});
