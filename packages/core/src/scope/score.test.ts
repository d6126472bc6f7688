import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scopeEntries } from './entries.ts';
import { covers } from './entry-match.ts';
import { scoreScope } from './score.ts';

const path = fc
  .tuple(fc.constantFrom('', 'src/', 'src/a/', 'test/'), fc.constantFrom(...'abcd'))
  .map(([folder, name]) => `${folder}${name}.ts`);
const paths = fc.array(path, { maxLength: 12 });
const entries = fc.array(fc.oneof(path, fc.constantFrom('src/', 'test', '*.ts', 'src/*/a.*', 'docs/**')), {
  maxLength: 6,
});

test("on plain paths it is the spec's formula, on sets", () => {
  fc.assert(
    fc.property(paths, paths, (intended, actual) => {
      const [a, b] = [new Set(intended), new Set(actual)];
      const larger = Math.max(a.size, b.size);
      expect(scoreScope(intended, actual)).toMatchObject({
        adherence_score: larger === 0 ? 1 : [...a].filter((each) => b.has(each)).length / larger,
        files_unexpected: [...b].filter((each) => !a.has(each)).sort(),
        files_missing: [...a].filter((each) => !b.has(each)).sort(),
        is_compliant: [...b].every((each) => a.has(each)),
      });
    }),
  );
});

test('the score lies between 0 and 1, is 1 only for a perfect match, and ignores order and repeats', () => {
  fc.assert(
    fc.property(entries, paths, (intended, actual) => {
      const score = scoreScope(intended, actual);
      expect(score.adherence_score).toBeGreaterThanOrEqual(0);
      expect(score.adherence_score < 1).toBe(score.files_unexpected.length + score.files_missing.length > 0);
      expect(score.adherence_score).toBeLessThanOrEqual(1);
      expect(scoreScope([...intended, ...intended].reverse(), [...actual, ...actual].reverse())).toEqual(score);
    }),
  );
});

test('a stray file never helps, and an allowed one changes only the lists', () => {
  fc.assert(
    fc.property(entries, paths, (intended, actual) => {
      const { adherence_score, is_compliant } = scoreScope(intended, actual);
      const strayed = scoreScope(intended, [...actual, 'stray.py']);
      expect(strayed.adherence_score).toBeLessThanOrEqual(adherence_score);
      expect(strayed.is_compliant).toBe(false);
      const allowed = scoreScope(intended, [...actual, 'web/yarn.lock']);
      expect(allowed).toMatchObject({ adherence_score, is_compliant, files_allowed: ['web/yarn.lock'] });
    }),
  );
});

test('a declared lockfile counts as matched, and an own allow-list replaces the default', () => {
  expect(scoreScope(['go.sum'], ['go.sum'])).toMatchObject({ adherence_score: 1, files_allowed: [] });
  expect(scoreScope([], ['go.sum', 'gen/a.ts'], { allow: ['gen/'] })).toMatchObject({ files_unexpected: ['go.sum'] });
});

test.each([
  ['src', 'src/a/b.ts', true],
  ['src/', 'src2/b.ts', false],
  ['cart.ts', 'src/cart.ts', false],
  ['*.md', 'docs/a.md', true],
  ['src/*.ts', 'src/a/b.ts', false],
  ['src/**/*.ts', 'src/b.ts', true],
  ['src/*/', 'src/a/b/c.ts', true],
  ['src/{a,b/{c,d}}.t?', 'src/b/d.ts', true],
  ['app/(shop)/[id]/*.tsx', 'app/(shop)/[id]/page.tsx', true],
  ['app/[id]/page.tsx', 'app/i/page.tsx', false],
  [`${'*a'.repeat(40)}b`, 'a'.repeat(2_000), false],
  ['{a,b}'.repeat(200), 'c', false],
])('case %#: whether an entry covers a path', (entry, file, expected) => {
  expect(covers(entry, file)).toBe(expected);
});

test('entries are normalised, and may not leave the repository', () => {
  expect(scopeEntries(['./src//a.ts', 'src\\a.ts', 'test\\', '/repo/b.ts', '.'], '/repo')).toEqual([
    'src/a.ts',
    'test/',
    'b.ts',
    '**',
  ]);
  expect(() => scopeEntries(['../a.ts'])).toThrow(/inside the repository/);
});

test('2,000 globs are each held against 2,000 files', () => {
  const numbers = Array.from({ length: 2_000 }, (_, i) => i);
  const score = scoreScope(
    numbers.map((i) => `src/**/part${i}/*.{ts,tsx}`),
    numbers.map((i) => `src/shop/part${i + 1}/view.tsx`),
  );
  expect(score.files_missing).toEqual(['src/**/part0/*.{ts,tsx}']);
  expect(score.files_unexpected).toEqual(['src/shop/part2000/view.tsx']);
});
