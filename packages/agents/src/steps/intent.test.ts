import { expect, test } from 'vitest';
import { plannedChanges } from './intent.ts';

const files = (plan) => plannedChanges(plan).flatMap(({ paths }) => paths);

test.each([
  ['Add total() to src/cart.ts and src/tax.ts', ['src/cart.ts', 'src/tax.ts']],
  ['In `src/cart.ts`, replace the loop', ['src/cart.ts']],
  ['Create src/cart.ts following docs/design.md', ['src/cart.ts']],
  ['Implement the total from docs/prd.md', []],
  ['Read docs/prd.md and update src/cart.ts', ['src/cart.ts']],
  ['Review the changes in src/cart.ts', []],
  ["Don't change src/tax.ts", []],
  ['Update src/cart.ts, not src/tax.ts', ['src/cart.ts']],
  ['The total lives in src/update.ts', []],
  [
    '## Files to modify\n- `a/b.ts`: like c/d.ts\n| e/f.ts | why |\n## Verification\nAdd a run of g/h.ts',
    ['a/b.ts', 'e/f.ts'],
  ],
  ['## Context\nA commit changes a/b.ts.\n## Steps\n### 1. `c/d.ts`\n```\nadd("e/f.ts")\n```', ['c/d.ts']],
  ['# Fix the current total\nUpdate a/b.ts', ['a/b.ts']],
  ['I will only touch a/b.ts and c/d.ts.', ['a/b.ts', 'c/d.ts']],
  ['Handle an empty cart in a/b.ts\nExport total from c/d.ts\nMake sure e/f.ts passes', ['a/b.ts', 'c/d.ts']],
  ['Fix imports in a/b.ts and c/d.ts\nFix the not-found error in e/f.ts', ['a/b.ts', 'c/d.ts', 'e/f.ts']],
  ['Update a/b.ts to match the types in c/d.ts', ['a/b.ts']],
  ['Add a total using a/b.ts\nAdd tax with no changes to c/d.ts\nAdd one like that in e/f.ts', []],
  ['Files:\n- a/b.ts, `c/d.ts` and e/f.ts: as g/h.ts does', ['a/b.ts', 'c/d.ts', 'e/f.ts']],
  ['I will modify these files:\n- a/b.ts\n- c/d.ts', ['a/b.ts', 'c/d.ts']],
  ['I will not modify these files:\n- a/b.ts', []],
  ['Plan:\n1. a/b.ts - the total\n2. c/d.ts: read it first\n## Key files\n- e/f.ts - the rates', ['a/b.ts']],
])('%j', (plan, expected) => {
  expect(files(plan)).toEqual(expected);
});
