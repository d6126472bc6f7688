import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesAmong } from './options.ts';
import { passagesIn } from './passages.ts';

test('a passage is part of its text, character for character, and never long', () => {
  const piece = fc.oneof(
    fc.lorem({ maxCount: 90 }),
    fc.constantFrom('\n', '\r\n', '\n\n- ', '. ', '\n## ', '\n```\n', '😀'.repeat(200), '。'),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const text = pieces.join('');
      for (const passage of passagesIn(text)) {
        expect(text).toContain(passage.text);
        expect(passage.text.length).toBeLessThanOrEqual(360);
        expect(passage.text).not.toMatch(/\p{Surrogate}/u);
      }
    }),
  );
});

test('headings and tables are not quoted, and CRLF reads as LF does', () => {
  const text = '## Cause\nThe cache keeps\nold rows.\n\n| a | b |\n- One item\n- Another';
  const read = (each) => passagesIn(each).map(({ text, heading }) => [heading, text.replace('\r', '')]);
  expect(read(text)).toEqual([
    ['Cause', 'The cache keeps\nold rows.'],
    ['Cause', 'One item'],
    ['Cause', 'Another'],
  ]);
  expect(read(text.replaceAll('\n', '\r\n'))).toEqual(read(text));
});

test.each([
  ['### Option A: poll\nAsk often.\n### Option B: push\nBe told.', 'option b', ['rejected', 'chosen']],
  ['A) Poll the server.\nB) Let it push.', 'A please', ['chosen', 'rejected']],
  ['1. A leak.\n2. A race.\n3. A typo.', 'fix 1 and 3', ['chosen', 'other', 'chosen']],
  ['A) Poll the server.\nB) Let it push.', 'add a test too', [undefined, undefined]],
  ['1. A leak.\n2. A race.', 'bump it to v2.1', [undefined, undefined]],
])('%j answered by %j', (proposal, answer, expected) => {
  const passages = passagesIn(proposal);
  const choices = choicesAmong(passages, answer);
  expect(passages.map((passage) => choices.get(passage))).toEqual(expected);
});
