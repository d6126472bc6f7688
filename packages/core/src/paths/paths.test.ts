import fc from 'fast-check';
import { expect, test } from 'vitest';
import { artifactType, repositoryPath, requirePath } from './index.ts';

test.each([
  ['./src//cart.ts', null, 'src/cart.ts'],
  ['src\\lib\\..\\cart.ts', null, 'src/cart.ts'],
  ['a..b.ts', null, 'a..b.ts'],
  ['cafe\u0301.ts', null, 'caf\u00e9.ts'],
  ['/home/dev/shop/src/a.ts', '/home/dev/shop/', 'src/a.ts'],
  ['e:\\Work\\Shop\\src\\A.ts', 'E:/work/shop', 'src/A.ts'],
  ['/home/dev/shopping/a.ts', '/home/dev/shop', null],
  ['/home/dev/shop/../other/a.ts', '/home/dev/shop', null],
  ['/etc/hosts', null, null],
  ['src/../../a.ts', null, null],
  ['.', null, null],
])('%s under %s is %s', (path, root, expected) => {
  expect(repositoryPath(path, root)).toBe(expected);
});

test('a normalised path stays inside the repository, and normalises to itself', () => {
  const piece = fc.oneof(
    fc.constantFrom('..', '.', '/', '\\', 'a', 'C:', ' '),
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const path = repositoryPath(pieces.join(''));
    fc.pre(path !== null);
    expect(path.split('/').filter((segment) => ['', '.', '..'].includes(segment))).toEqual([]);
    expect(repositoryPath(path)).toBe(path);
  });
  fc.assert(property, { numRuns: 3_000 });
});

test('a path that leaves the repository, or is too long, is refused with the cure', () => {
  expect(() => requirePath('../a.ts')).toThrow(/relative to the repository's root/);
  expect(() => requirePath('a'.repeat(5_000))).toThrow(/at most 4096/);
});

test.each(
  Object.entries({
    code: ['src/latest.ts', 'contest/main.rs', 'src/Attest.java', 'src/spec.ts', 'src/OpenApiSpec.java'],
    test: ['cart.spec.ts', 'cart_test.go', 'test_cart.py', 'src/CartTest.java', 'tests/data.json', 'spec/cart_spec.rb'],
    spec: ['docs/PRD.md', 'specs/001-cart/spec.md', '.workitems/P1-F1/user_stories.md'],
    design: ['docs/design.md', 'specs/001-cart/plan.md', 'docs/adr/0001-queues.md'],
    plan: ['tasks.md', 'docs/plans/cart.md'],
    config: ['package.json', 'vite.config.ts', 'requirements.txt', 'Dockerfile', '.gitignore'],
    contract: ['api/openapi.yaml', 'cart.proto'],
    diagram: ['docs/flow.mmd'],
    other: ['README.md', 'logo.png'],
  }).flatMap(([type, paths]) => paths.map((path) => [path, type])),
)('%s is %s', (path, type) => {
  expect(artifactType(path)).toBe(type);
});

test('a setting overrides the built-in types', () => {
  expect(artifactType('notes/one.md', { 'notes/**': 'design' })).toBe('design');
});
