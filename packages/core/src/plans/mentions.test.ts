import { expect, it } from 'vitest';
import { mentionOf } from './mentions.ts';

it.each([
  '## Files to avoid\n- src/tax.ts',
  'Avoid changing src/tax.ts.',
  'src/tax.ts should not be modified.',
  "We won't touch src/tax.ts.",
  'Keep src/tax.ts as is.',
])('a ban is no mention that excuses a change: %j', (text) => {
  expect(mentionOf('src/tax.ts', text)).toBeNull();
});

it('finds a file beside words that ban something else', () => {
  const line = 'Avoid rounding twice, as src/tax.ts does.';
  expect(mentionOf('src/tax.ts', line)).toBe(line);
});
