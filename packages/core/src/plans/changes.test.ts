import { expect, test } from 'vitest';
import { isOpenEnded, isPastedPlan, plannedChanges } from './changes.ts';
import { mentionOf } from './mentions.ts';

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
  ['Create tasks/lint/{_default,go} like the others', ['tasks/lint/_default', 'tasks/lint/go']],
  ['Update src/{cart, tax}.ts and docs/**/*.md', ['src/cart.ts', 'src/tax.ts', 'docs/**/*.md']],
  ['Create internal/agent with a version\nIn cmd/shop startup, set it', ['internal/agent', 'cmd/shop']],
  ['## Context\nIt rounds.\n## Step 1: The total (`a/b.ts`)\n### Step 2: Read c/d.ts', ['a/b.ts']],
  [
    '## Work\n| # | File | What |\n|-|-|-|\n| 1 | `a/b.ts`, `c/` | As in e/f.ts |\n| 2 | g/h.ts | No change |',
    ['a/b.ts', 'c/'],
  ],
  [
    '---\nfiles_modified:\n  - a/b.ts\n---\n<context>\n@c/d.ts\n</context>\n<files>e/f.ts, g/h.ts</files>',
    ['a/b.ts', 'e/f.ts', 'g/h.ts'],
  ],
])('%j', (plan, expected) => {
  expect(files(plan)).toEqual(expected);
});

test('a to-do item is open-ended where it is work and names no file', () => {
  const items = ['Dedupe the helpers', 'Rundung korrigieren', 'Step 6: Run the tests', 'Open a PR', 'Fix a/b.ts'];
  expect(items.map(isOpenEnded)).toEqual([true, true, false, false, false]);
});

test('a pasted plan is told from a review of one', () => {
  const steps = '\n1. Update a/b.ts\n2. Add c/d.ts';
  const openings = ['Implement this plan:', 'Go\n# Plan: totals', 'What do you think of it?\n# Plan', 'Findings:'];
  expect(openings.map((opening) => isPastedPlan(opening + steps))).toEqual([true, true, false, false]);
});

test.each([
  ['The rates are in `src/tax.service.ts:12`.', true],
  ['Then tax.service needs it too', true],
  ['See lib/tax.service.ts and syntax.service.ts', false],
  ["It uses tax.service.ts. Don't touch tax.service.ts", false],
  ['## Out of scope\n- src/tax.service.ts', false],
])('%j mentions the file: %s', (text, expected) => {
  expect(mentionOf('src/tax.service.ts', text) !== null).toBe(expected);
});

test.each([
  ['## Step 1: Fix the existing parser (`src/a.ts`)\nUpdate src/b.ts', ['src/a.ts', 'src/b.ts']],
  ['## 2. Add context to errors\nUpdate src/b.ts', ['src/b.ts']],
  ['## Update references\nEdit src/b.ts', ['src/b.ts']],
  ['| Change | Where |\n|--|--|\n| A flag | cmd/main.go |', ['cmd/main.go']],
  ['## Existing code\nsrc/a.ts updates src/b.ts', []],
  ['## Changes out of scope\nUpdate src/b.ts', []],
])('tells a step from background in %j', (plan, paths) => {
  expect(plannedChanges(plan).flatMap((change) => change.paths)).toEqual(paths);
});

test.each([
  '## Files to avoid\n- src/tax.ts',
  'Avoid changing src/tax.ts.',
  'src/tax.ts should not be modified.',
  "We won't touch src/tax.ts.",
  'Keep src/tax.ts as is.',
])('a ban is no mention that excuses a change: %j', (text) => {
  expect(mentionOf('src/tax.ts', text)).toBeNull();
});

test('finds a file beside words that ban something else', () => {
  const line = 'Avoid rounding twice, as src/tax.ts does.';
  expect(mentionOf('src/tax.ts', line)).toBe(line);
});
