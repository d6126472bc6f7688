import { describe, expect, it } from 'vitest';
import { citationsIn, citedTask, idKey } from './index.ts';

const rules = { idPattern: null };

describe('ids', () => {
  it.each([
    ['Implement US-01 and fr-002.', ['US-01', 'fr-002']],
    ['T011-T013, T020–T021', ['T011', 'T012', 'T013', 'T020', 'T021']],
    ['FR-001..003 and FR-007/009', ['FR-001', 'FR-002', 'FR-003', 'FR-007', 'FR-009']],
    ['FR-001 - 300 retries', ['FR-001']],
    ['_Requirements: 1.1, 4.1–4.3_', ['Requirement 1.1', 'Requirement 4.1', 'Requirement 4.2', 'Requirement 4.3']],
    ['**Validates: Requirements 3.2**', ['Requirement 3.2']],
    ['do task 2.1 of user story 3', ['Task 2.1', 'User Story 3']],
    ['feat(P01-F04): totals (T12) for US-F03-01', ['P01-F04', 'T12', 'US-F03-01']],
    ['see dsn~price-cache~2.', ['dsn~price-cache~2']],
    ['实现US-01。', ['US-01']],
    ['UTF-8, SHA-256, ISO-8601, 2026-01-02T10:00:00Z, us-east-1, HEAD~1', []],
    ["Do US-02, but don't touch US-01. Leave FR-003 for later; FR-004 is out of scope.", ['US-02']],
    ["Don't forget US-01, and do US-02 alone", ['US-01', 'US-02']],
    ['T001-T9999', ['T001', 'T9999']],
  ])('%s', (text, ids) => expect(citationsIn(text, rules).ids).toEqual(ids));

  it('follows a configured pattern', () => {
    expect(citationsIn('do shop_12, not ABC-1', { idPattern: 'shop_\\d+' }).ids).toEqual(['shop_12']);
  });

  it('gives spellings of one id one key', () => {
    expect(new Set(['US-01', 'us1', 'User Story 1'].map(idKey)).size).toBe(1);
    expect(new Set(['FR-1', 'FR-10', 'FR-1.1', 'FR-11', 'NFR-1', 'FR-1a'].map(idKey)).size).toBe(6);
  });
});

describe('paths', () => {
  it.each([
    ['Read @docs/design.md, then src/cart.ts:42.', ['docs/design.md', 'src/cart.ts']],
    ['(see `app/(shop)/[id]/page.tsx`)', ['app/(shop)/[id]/page.tsx']],
    ['[the design](../design.md#totals)', ['../design.md']],
    ['修改（src/税.py），然后 src/b.py中', ['src/税.py', 'src/b.py']],
    ['src/{cart,tax}.ts and **src\\win.ts**', ['src/cart.ts', 'src/tax.ts', 'src/win.ts']],
    ['`docs/my notes.md` `src/a.ts and b.ts`', ['docs/my notes.md', 'src/a.ts', 'b.ts']],
    ['merge auth.Method/wire.AuthMethod in src/auth.go and notes/a.Rmd', ['src/auth.go', 'notes/a.Rmd']],
    ['in specs/004-signup please', ['specs/004-signup']],
    ['e.g. Node.js 20.1, and/or https://example.com/a.js, user.name, src/*.ts, me@example.sh', []],
  ])('%s', (text, paths) => expect(citationsIn(text, rules).paths).toEqual(paths));
});

describe('the task that a prompt names', () => {
  it.each([
    ['Implement us-01', null, 'US-01', null],
    ['For US1 do T012 in specs/004-signup/tasks.md', null, '004-signup/T012', '004-signup'],
    ['Do T012', '004-signup', '004-signup/T012', '004-signup'],
    ['Start task 2.1 of .kiro/specs/search', null, 'search/Task-2.1', 'search'],
    ['Task 1: fix the UTF-8 bug in LZ-77', 'main', null, null],
  ])('%s', (text, branch, taskId, epicId) => {
    expect(citedTask(citationsIn(text, rules), rules, branch)).toEqual({ taskId, epicId });
  });
});

it.each(['A-', 'a~', '(', '`a/', 'T01-', 'task 1, ', '1.', '.', '#'])('ends on a long run of %s', (unit) => {
  expect(citationsIn(unit.repeat(200_000), rules).paths).toEqual([]);
});
