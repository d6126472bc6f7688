import { expect, test } from 'vitest';
import { statesConstraint } from './cues.ts';

test.each([
  ["**Don't** send the slices in parallel.", true],
  ['The ledger numbers them, so do not reorder them.', true],
  ['The other exports do not send slices.', false],
])('"%s" says what must hold: %s', (text, holds) => {
  expect(statesConstraint(text)).toBe(holds);
});
