import { DEFAULT_RULES } from '@throughline/core/ports';
import { expect, it } from 'vitest';
import { readDocument, readSource } from './index.ts';

const parts = (text, path = 'prd.md') => readDocument(path, text, DEFAULT_RULES)?.parts ?? [];

it.each([
  ['## US-01 Cart total', ['US-01 Cart total']],
  ['US-01: Cart total\n---', ['US-01 Cart total']],
  ['### 2.1 ✅ **[FR-7]** — Tax', ['FR-7 Tax']],
  ['- **FR-001**: The cart\n  wraps.\n- [x] NFR-2 is fast', ['FR-001 The cart wraps.', 'NFR-2 is fast']],
  ['**FR-1:** One\n**FR-2:** Two', ['FR-1 One', 'FR-2 Two']],
  ['| Id | Text |\n|-|-|\n| REQ-3 | Three |', ['REQ-3 Three']],
  ['## CART-12 购物车', ['CART-12 购物车']],
  ['## US-1 A\n- AC-1: a\n- AC-2: b\n## US-2 B\n- AC-1: c', ['US-1 A', 'US-2 B']],
  ['## FR\u201110: Ten\n## REQ_007 Seven\n## Story 3: Three', ['FR-10 Ten', 'REQ_007 Seven', 'US3 Three']],
  ['## us-01 Lower case', ['us-01 Lower case']],
  ['- [US-01](#a)\n- US-01: In short\n## US-01 In full', ['US-01 In full']],
  ['```\n## US-01 Example\n```\n~~~\n- **FR-1**: x\n~~~\n<!--\n## US-02 Template\n-->', []],
  ['## UTF-8 support\n- SHA-256: hashes\n- US-01, US-02 matter\n\nUS-03 is prose.', []],
])('reads %j', (text, expected) => {
  expect(parts(text).map(({ key, title }) => `${key} ${title}`)).toEqual(expected);
});

it("keeps a requirement's place and words, without its example code", () => {
  const [part] = parts(
    '---\ntitle: x\n---\n## US-01 A\nFirst.\n```\ncode()\n```\n### Criteria\n- One\n## Other\nNot it.',
  );
  expect(part).toMatchObject({ line: 4, text: 'First.\nCriteria\n- One' });
});

it('tells a change of meaning from a change of form', () => {
  const hash = (body) => parts(`## US-01 A\n${body}`)[0].text_hash;
  expect(hash('- [x] under *5*\n  ms\n\nStatus: done')).toBe(hash('* [ ] under 5 ms'));
  expect(new Set(['a < 1.5', 'a > 1.5', 'a < 15'].map(hash)).size).toBe(3);
});

it('takes requirements from other documents only where they are unmistakable, and none from templates', () => {
  expect(parts('## US-01 A\n## ABC-1 B\n- FR-1: C', 'README.md').map(({ key }) => key)).toEqual(['US-01']);
  expect(parts('## US-01 A', '.specify/templates/spec-template.md')).toEqual([]);
});

it("numbers Kiro's criteria as they are shown, where a list repeats its number", () => {
  const text = '### Requirement 1\n1. A\n1. B\n   1. Detail\n1. C\n### Requirement 2\n1. D\n3. E';
  const keys = parts(text, '.kiro/specs/a/requirements.md').map(({ key }) => key);
  expect(keys).toEqual(['1', '1.1', '1.2', '1.3', '2', '2.1', '2.3']);
});

it('reads tasks numbered from T1, and paths on several lines of a cell', () => {
  const tasks = parts('### T9: A\n| Files |\n|-|\n| a/b.ts<br>a/c.ts |\n### T10: B\nReturns T1.', 'tasks.md');
  expect(tasks.map(({ key, paths }) => [key, ...paths.map(({ text }) => text)])).toEqual([
    ['T9', 'a/b.ts', 'a/c.ts'],
    ['T10'],
  ]);
});

it.each([
  ['a.sql', '--[impl->dsn~a~1]'],
  ['a.clj', ';; [impl->dsn~a~1]'],
  ['a.erl', '% [impl->dsn~a~1]'],
])('reads a coverage tag in %s', (path, text) => {
  expect(readSource(path, text, DEFAULT_RULES).tags).toEqual([{ text: 'dsn~a~1', line: 1 }]);
});

it('refuses a document with too many parts', () => {
  expect(() => parts('## a\n'.repeat(5_001), 'design.md')).toThrow('Split it');
});

it('reads the paths of a drawn tree, and none from example code', () => {
  const [section] = parts(
    "## A\n```\nsrc/\n├── a/\n│   └── x.ts  # new\n└── y.ts\n```\n```ts\nimport './z.ts';\n```",
    'design.md',
  );
  expect(section.paths.map(({ text }) => text)).toEqual(['src/a/x.ts', 'src/y.ts']);
});

it.each([
  '[',
  '*',
  '`',
  '<!--',
  '- ',
  '> ',
  '```a\n',

  'a~b ',
  '| a ',
  ' ',
  '\n',
  'import ',
  '1.',
  '"',
  'US-1 ',
])('ends on a long run of %j', (unit) => {
  const text = `## US-01 A\n\n${unit.repeat(100_000 / unit.length)}`;
  expect(parts(text)[0].key).toBe('US-01');
  expect(parts(text, '.kiro/specs/a/design.md')[0].type).toBe('design');
  expect(readSource('a.test.ts', text, DEFAULT_RULES).imports).toEqual([]);
});
