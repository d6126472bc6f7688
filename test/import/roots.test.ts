import { expect, test } from 'vitest';
import { importing } from './importing.ts';
import { Claude } from './transcripts.ts';

const TRACKED = ['README.md', 'src/index.ts', 'src/cart.ts', 'packages/api/main.ts', 'docs/guide.md'];

/** Each step is a working folder, and a file that is written from it. */
function session(steps) {
  const claude = new Claude({ cwd: steps[0][0] }).user('Work');
  for (const [i, [cwd, path]] of steps.entries()) {
    claude.envelope.cwd = cwd;
    claude.write(`w${i}`, path);
  }
  return claude;
}

test.each([
  ['another machine', [['/Users/ada/shop', 'src/new.ts']], ['src/new.ts']],
  ['Windows', [['e:\\Work\\shop', 'E:\\Work\\shop\\src\\cart.ts']], ['src/cart.ts']],
  [
    'a start in a subfolder',
    [
      ['/a/shop/packages/api', 'main.ts'],
      ['/a/shop/packages/api', 'new.ts'],
    ],
    ['packages/api/main.ts', 'packages/api/new.ts'],
  ],
  [
    'a start above the repository',
    [
      ['/a', 'shop/src/cart.ts'],
      ['/a', 'notes.txt'],
    ],
    ['src/cart.ts'],
  ],
  [
    'a move into a subfolder',
    [
      ['/a/shop', 'src/cart.ts'],
      ['/a/shop/docs', 'README.md'],
    ],
    ['src/cart.ts', 'docs/README.md'],
  ],
  ["the agent's own worktree", [['/a/shop/.claude/worktrees/one', 'new.ts']], ['new.ts']],
  [
    'a worktree inside',
    [
      ['/a/shop', 'README.md'],
      ['/a/shop/.trees/fix', 'src/cart.ts'],
    ],
    ['README.md', 'src/cart.ts'],
  ],
  [
    'a worktree beside',
    [
      ['/a/shop', 'README.md'],
      ['/a/shop', '/a/shop-fix/src/cart.ts'],
    ],
    ['README.md', 'src/cart.ts'],
  ],
  [
    'a neighbour with like names',
    [
      ['/a/shop', 'src/cart.ts'],
      ['/a/blog', 'src/index.ts'],
      ['/a/blog', 'README.md'],
    ],
    ['src/cart.ts'],
  ],
  [
    "the agent's notes",
    [
      ['/Users/ada/shop', '/Users/ada/.claude/plans/a.md'],
      ['/Users/ada/shop', '/tmp/a.ts'],
      ['/Users/ada/shop', '../b.ts'],
    ],
    [],
  ],
])('%s', async (_, steps, expected) => {
  const { load } = await importing({}, TRACKED);
  expect((await load([session(steps)])).paths).toEqual(expected);
});

test('with nothing to go by, each working folder is taken at its word', async () => {
  const { load } = await importing();
  const steps = [
    ['/a/shop', 'x/a.ts'],
    ['/a/shop/x', 'b.ts'],
    ['/b/copy', 'c.ts'],
    ['/tmp', 'd.ts'],
  ];
  expect((await load([session(steps)])).paths).toEqual(['x/a.ts', 'x/b.ts', 'c.ts']);
});

test('--root overrides the guess', async () => {
  const { load } = await importing({}, TRACKED);
  expect((await load([session([['/a/shop/web', 'src/cart.ts']])], { root: '/a/shop' })).paths).toEqual([
    'web/src/cart.ts',
  ]);
});

test("a session in this checkout needs no guess, and is this user's", async () => {
  const { box, load } = await importing({}, TRACKED);
  box.git('config', 'user.name', 'Test');
  box.git('worktree', 'add', '-q', `${box.base}/side`);
  const { paths, traces } = await load([
    session([
      [`${box.root}/docs`, 'src/cart.ts'],
      [`${box.base}/side`, 'new.ts'],
      [box.base, 'other/a.ts'],
    ]),
  ]);
  expect(paths).toEqual(['docs/src/cart.ts', 'new.ts']);
  expect(traces[0].git_user).toBe('Test');
});
