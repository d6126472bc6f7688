import { expect, test } from 'vitest';
import { onlyReads } from './briefs.ts';
import { statesConstraint } from './cues.ts';

test.each([
  ["I'm reviewing a branch that splits src/cart.ts. Write down each package.", true],
  ['I need to understand why the test in src/cart.test.ts fails.', true],
  ['STYLE reviewer for the shop at /srv/shop. Say what you would change.', true],
  ['Read these files and report their content, so that I can apply the fixes.', true],
  ['Add up the totals in src/cart.ts. Do not edit any files.', true],
  ['In /srv/review/shop, convert the tags to camelCase, then check the build.', false],
  ['Find and fix the race in src/cart.ts.', false],
  ['Teile die Rechnungen in src/upload.ts auf.', false],
])('the first verb says whether a brief only reads: %s', (brief, reads) => {
  expect(onlyReads(brief)).toBe(reads);
});

test.each([
  ["Don't retry a payment.", true],
  ['The slices must go in order.', true],
  ["If you don't want it always-on, put it behind a flag.", false],
])('a constraint is about the code, and not about a wish: %s', (text, states) => {
  expect(statesConstraint(text)).toBe(states);
});
