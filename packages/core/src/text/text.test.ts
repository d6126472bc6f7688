import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutVisibly, decodeText, gist, parseTime, searchPhrases, termsOf, wellFormed } from './index.ts';

test('a cut text keeps to its limit, says that it is cut, and splits no character', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
      fc.integer({ min: 1, max: 200 }),
      (text, max) => {
        const cut = cutVisibly(text, max);
        if ([...text].length <= max) return void expect(cut).toBe(text);
        expect([...cut]).toHaveLength(max);
        expect(cut).toMatch(/…( \[cut from \d+ characters\])?$/);
        expect(wellFormed(cut)).toBe(cut);
      },
    ),
  );
});

test('a gist is one line that ends at a word', () => {
  expect(gist('## Add a cart\n\nwith totals and tax', 20)).toBe('Add a cart with…');
});

test('a file reads the same however it was saved', () => {
  const text = '# Café – “one”\nline\n';
  const utf16 = Buffer.from(text, 'utf16le');
  const saved = [
    Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from('# Caf\xe9 \x96 \x93one\x94\rline\r', 'latin1'),
  ];
  for (const bytes of saved) expect(decodeText(bytes)).toBe(text);
});

test.each([
  '2026-03-04T05:06:07Z',
  '2026-03-04 05:06:07',
  '2026-03-04T06:36:07.000123+01:30',
  '2026/03/04 00:06:07 -0500',
  'Wed, 04 Mar 2026 05:06:07 GMT',
  'Wed Mar  4 05:06:07 UTC 2026',
  'Wed Mar 4 00:06:07 2026 -0500',
  'March 4th, 2026 at 5:06:07 AM',
  '4 Mar 2026 5:06:07 pm +12:00',
  '04-Mar-2026 05:06:07',
  '2026.3.4 5:06:07',
  '20260304T050607Z',
  '2026-03-04T05-06-07Z',
  1772600767,
  '1772600767000',
])('%s is a time', (value) => {
  expect(parseTime(value)).toBe('2026-03-04T05:06:07.000Z');
});

test.each(['31.01.2026', '31/1/2026', '1/31/2026', '31 January 2026', 'Jan 31, 2026 12:00 am'])(
  '%s can be only one day',
  (value) => expect(parseTime(value)).toBe('2026-01-31T00:00:00.000Z'),
);

test.each([
  '2026-02-30',
  '30 Feb 2026 10:00 GMT',
  '03/04/2026',
  '03.04.2026',
  '13/13/2026',
  '4 Mar 2026 05:06 CST',
  '4 Marathon 2026',
  'yesterday',
  '',
  null,
  Number.NaN,
])('%s is not taken for a time', (value) => {
  expect(parseTime(value)).toBeNull();
});

test('search terms ignore case and accents, and split scripts that have no spaces', () => {
  expect(termsOf('Café cart.Total 購入 Привет')).toEqual(['cafe', 'cart', 'total', '購', '入', 'привет']);
  expect(searchPhrases('"a-b" OR *')).toEqual([['a', 'b'], ['or']]);
});
