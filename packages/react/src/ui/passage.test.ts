import { expect, test } from 'vitest';
import { findPassage, fingerprint } from './passage.ts';

test('every passage of a text is found again by its fingerprint', () => {
  const text = 'Brontë → `fold()`,\n**略** 🙂 ok';
  for (let start = 0; start < text.length; start++) {
    for (let end = start + 1; end <= text.length; end++) {
      const passage = text.slice(start, end);
      expect(text.slice(...findPassage(text, fingerprint(passage)))).toBe(passage);
    }
  }
});

test.each([fingerprint('other words'), '0-0', '999999999999-1', 'nonsense', undefined])('%s marks nothing', (print) => {
  expect(findPassage('Some words of a step', print)).toBeNull();
});
