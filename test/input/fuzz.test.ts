import { ThroughlineError } from '@throughline/core/errors';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARSERS, PIECES } from './parsers.ts';

const text = fc
  .array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

function outcome(parse, input) {
  try {
    return parse(input);
  } catch (error) {
    if (error instanceof ThroughlineError) return error.message;
    throw error;
  }
}

// A second reading differs where a global expression keeps its place between calls.
test.each(Object.entries(PARSERS))('%s reads any text, or refuses it by name, the same way twice', (_name, parse) => {
  fc.assert(
    fc.property(text, (input) => void expect(outcome(parse, input)).toEqual(outcome(parse, input))),
    { numRuns: 400 },
  );
});
