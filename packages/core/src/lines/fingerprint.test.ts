import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, fingerprintEdits, fingerprintPatch } from './fingerprint.ts';
import { bareLine, GAP, lineKey, unpack } from './hash.ts';

const keysOf = (...lines) => lines.map((line) => lineKey(bareLine(line)));
const addedBy = (fingerprints) => {
  const { keys, added } = unpack(fingerprints);
  return keys.filter((_, i) => added[i]);
};

test('the stored format of version 1 never changes', () => {
  expect(fingerprintEdits([{ before: 'a = 1\n', after: 'a = 1\nb = "é"\n' }])).toMatchInlineSnapshot(`
    {
      "context": "AQ==",
      "hashes": "HrL1VY4nrSkFok6RdDaxAA==",
      "version": 1,
      "whole_file": false,
    }
  `);
});

test.each([
  ['indentation', '\t\tconst  a = f("é", 1);'],
  ['quotes and semicolons', "const a = f('é', 1)"],
  ['a Windows line end and blank lines', '\r\n\r\nconst a = f("é", 1);\r\n'],
  ['a byte order mark', '\uFEFFconst a = f("é", 1);'],
  ['decomposed letters', 'const a = f("e\u0301", 1);'],
  ['a closing comma', 'const a = f("é", 1),'],
])('%s makes no difference', (_, text) => {
  expect(fingerprint(text)).toEqual(fingerprint('const a = f("é", 1);'));
});

test('200,000 similar lines get as many keys', () => {
  const lines = Array.from({ length: 200_000 }, (_, i) => `item${i}=${i % 10}`);
  expect(new Set(unpack(fingerprint(lines.join('\n'))).keys).size).toBe(lines.length);
});

test.each([
  ['an assignment', (secret) => `first()\r\npassword = "${secret}"; // ${secret}\r\nlast()`],
  ["the user's pattern", (secret) => `first()\nticket ZZ-${secret}\nlast()`],
  ['a block', (secret) => `first: 1\npassword: |\n  ${secret}\n  ${secret}\nlast: 2`],
  ['a private key', (secret) => `key = \`-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----\`\nlast()`],
])('no guess at a secret in %s can be checked against a fingerprint', (_, text) => {
  const options = { redactPatterns: ['ZZ-\\w+'] };
  const [one, other] = ['hunter2hunter2', 'tulip77garden99'].map(text);
  expect(fingerprint(one, options)).toEqual(fingerprint(other, options));
  const edit = (after) => fingerprintEdits([{ before: one, after: `start()\n${after}` }], options).hashes;
  expect(edit(one)).toEqual(fingerprintEdits([{ before: other, after: `start()\n${other}` }], options).hashes);
  expect(addedBy(fingerprint(one, options)).at(-1)).toEqual(keysOf(one.split('\n').at(-1))[0]);
});

test('an edit beside a secret does not own its line', () => {
  const before = 'password = "hunter2hunter2"\n';
  expect(addedBy(fingerprintEdits([{ before, after: `${before}last()` }]))).toEqual(keysOf('last()'));
});

test('an edit owns only what it added, and keeps three neighbours on each side', () => {
  const lines = [...'abcdefghijklmnop'];
  const after = lines.toSpliced(14, 0, 'Y').toSpliced(4, 0, 'X');
  const fingerprints = fingerprintEdits([{ before: lines.join('\n'), after: after.join('\n') }]);
  expect(addedBy(fingerprints)).toEqual(keysOf('X', 'Y'));
  expect(unpack(fingerprints).keys).toEqual([...keysOf(...'bcdXefg'), GAP, ...keysOf(...'lmnYop')]);
});

test('a patch reads as the same edits', () => {
  expect(fingerprintPatch(['@@ -1 +1 @@', ' a', '-b', '+c', '\\ No newline at end of file', '@@', '+++d'])).toEqual(
    fingerprintEdits([
      { before: 'a\nb', after: 'a\nc' },
      { before: '', after: '++d' },
    ]),
  );
});

test('an edit adds exactly the lines that it holds more of than before', () => {
  const lines = fc.array(fc.constantFrom(...'abcde}'), { maxLength: 30 });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const surplus = [...after];
      for (const line of before) if (surplus.includes(line)) surplus.splice(surplus.indexOf(line), 1);
      const added = addedBy(fingerprintEdits([{ before: before.join('\n'), after: after.join('\n') }]));
      expect(added.sort()).toEqual(keysOf(...surplus).sort());
    }),
  );
});

test('reversing a long file adds nothing', () => {
  const lines = Array.from({ length: 30_000 }, (_, i) => `row(${i})`);
  expect(addedBy(fingerprintEdits([{ before: lines.join('\n'), after: lines.toReversed().join('\n') }]))).toEqual([]);
});

test('a later version reads as no evidence', () => {
  expect(unpack({ ...fingerprint('line'), version: 2 }).keys).toEqual([]);
});
