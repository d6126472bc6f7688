import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { blame, creditCommit, fileSource, fingerprint, introducingCommits } from '@throughline/core/lines';
import { recordRevision } from '@throughline/core/logging';
import { findAll } from '@throughline/core/ports';
import { describe, expect, test } from 'vitest';
import { block, story } from './story.ts';

const [HAND, TAX, FEE] = [block('hand'), block('tax'), block('fee')];
const PATH = 'src/cart.ts';

/** A person's function on main, then one of each of two agents on a branch. */
async function threeAuthors() {
  const s = await story();
  s.box.write({ [PATH]: HAND });
  s.commit();
  s.box.git('checkout', '-qb', 'work');
  await s.edit('a', PATH, HAND + TAX);
  s.commit();
  await s.edit('b', PATH, HAND + TAX + FEE);
  s.commit();
  return s;
}

describe('credit survives', () => {
  const onMain = ({ box, commit }) => {
    box.git('checkout', '-q', 'main');
    box.write({ 'other.txt': 'other\n' });
    commit();
  };
  const rewrite = ({ box }, change) => box.write({ [PATH]: change(box.read(PATH)) });
  const format = (text) => text.replaceAll('"', "'").replaceAll(';', '').replaceAll('  ', '\t');
  const move = ({ box }, from, to) => {
    mkdirSync(join(box.root, to, '..'), { recursive: true });
    renameSync(join(box.root, from), join(box.root, to));
  };

  test.each([
    ['nothing', PATH, [() => {}]],
    ['a rebase', PATH, [onMain, (s) => s.box.git('rebase', 'main', 'work')]],
    ['a squash', PATH, [onMain, (s) => s.box.git('merge', '--squash', 'work'), (s) => s.commit()]],
    ['a cherry-pick', PATH, [onMain, (s) => s.box.git('cherry-pick', 'work~1', 'work')]],
    [
      'an amend that keeps the first date',
      PATH,
      [(s) => s.box.git('reset', '--soft', 'HEAD~1'), (s) => s.box.git('commit', '--amend', '--no-edit')],
    ],
    ['a formatter', PATH, [(s) => rewrite(s, format), (s) => s.commit()]],
    ['CRLF', PATH, [(s) => rewrite(s, (text) => text.replaceAll('\n', '\r\n'))]],
    ['UTF-16', PATH, [(s) => rewrite(s, (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')), (s) => s.commit()]],
    ['a rename', 'src/購物 "cart".ts', [(s) => move(s, PATH, 'src/購物 "cart".ts'), (s) => s.commit()]],
    ['a decomposed name', 'src/é.ts', [(s) => move(s, PATH, 'src/e\u0301.ts'), (s) => s.commit()]],
    ['a renamed folder', 'lib/x/cart.ts', [(s) => move(s, 'src', 'lib/x'), (s) => s.commit()]],
    ['a rename that git has not seen', 'basket.ts', [(s) => move(s, PATH, 'basket.ts')]],
  ])('%s', async (_, path, steps) => {
    const s = await threeAuthors();
    for (const step of steps) step(s);
    expect(await s.authors(path)).toBe('....aaaabbbb');
  });

  test.each([true, false])('a move to another file (committed: %s)', async (committed) => {
    const s = await threeAuthors();
    s.box.write({ [PATH]: HAND + FEE, 'src/tax.ts': `// Moved out of the cart.\n${TAX}` });
    if (committed) s.commit();
    expect([await s.authors(PATH), await s.authors('src/tax.ts')]).toEqual(['....bbbb', '.aaaa']);
    expect((await blame(s.ctx, 'src/tax.ts')).ranges.at(-1).match).toBe('moved');
  });

  test('a rename before the first commit', async () => {
    const s = await story();
    await s.edit('a', 'draft.ts', TAX);
    move(s, 'draft.ts', PATH);
    s.commit();
    expect(await s.authors(PATH)).toBe('aaaa');
  });

  test("a small function's move, without the brace above it", async () => {
    const s = await story();
    const sum = 'export function sum(items) {\n  return items.reduce(add, 0);\n}\n';
    await s.edit('a', 'old.ts', TAX + sum);
    s.commit();
    s.box.write({ 'old.ts': TAX, [PATH]: HAND + sum });
    s.commit();
    expect(await s.authors(PATH)).toBe('....aaa');
  });

  test('a move within the file', async () => {
    const s = await threeAuthors();
    s.box.write({ [PATH]: FEE + HAND + TAX });
    s.commit();
    expect(await s.authors(PATH)).toBe('bbbb....aaaa');
  });
});

describe('nobody is credited with', () => {
  test.each([true, false])('what a person added, rewrote or repeated (committed: %s)', async (committed) => {
    const s = await story();
    await s.edit('a', PATH, `${TAX}\n${FEE}`);
    const own = `function mine() {\n${TAX.split('\n')[2]}\n}\n`;
    s.box.write({ [PATH]: `${TAX}\n${FEE.replace('cart.country', 'cart.region')}\n${own}` });
    if (committed) s.commit();
    expect(await s.authors(PATH)).toBe('aaaaaa.aa....');
  });

  test("a person's lines that a later edit repeats", async () => {
    const s = await story();
    s.box.write({ [PATH]: HAND });
    s.commit();
    await s.edit('a', PATH, HAND + TAX, { blind: true });
    await s.edit('b', PATH, HAND + TAX + FEE, { blind: true });
    expect(await s.authors(PATH)).toBe('....aaaabbbb');
  });

  test.each(['written whole', 'logged'])("a person's reformatted lines that an edit %s repeats", async (way) => {
    const s = await story();
    s.box.write({ [PATH]: HAND });
    s.commit();
    const logged = { path: PATH, taskId: 'T', sourceAgentId: 'a', addedText: HAND + TAX, createdAt: s.tick() };
    await (way === 'logged' ? recordRevision(s.ctx, logged) : s.edit('a', PATH, HAND + TAX, { blind: true }));
    s.box.write({ [PATH]: (HAND + TAX).replaceAll('"', "'").replaceAll(';', '') });
    expect(await s.authors(PATH)).toMatch(/^\.{4}aaa[a.]$/);
    s.commit();
    expect(await s.authors(PATH)).toMatch(/^\.{4}aaa[a.]$/);
  });

  test('uncommitted lines of a person that an edit showed to be there', async () => {
    const s = await story();
    s.box.write({ [PATH]: 'const typedByHand = true;\n' });
    await s.edit('a', PATH, `const typedByHand = true;\n${TAX}`);
    await s.edit('b', PATH, `const typedByHand = true;\n${TAX}${FEE}`, { blind: true });
    expect(await s.authors(PATH)).toBe('.aaaabbbb');
  });

  test('a short line or a brace that is all that matches', async () => {
    const s = await story();
    await s.edit('a', PATH, 'function agentWrote() {\n  i++;\n  agentCall(1, 2, 3);\n}\n');
    s.box.write({ [PATH]: 'while (personWrote()) {\n  i++;\n}\n' });
    expect(await s.authors(PATH)).toBe('...');
  });
});

test('a short line is credited where its neighbours place it', async () => {
  const s = await story();
  s.box.write({ [PATH]: HAND + TAX });
  s.commit();
  await s.edit('a', PATH, HAND.replace('  return', '  i++;\n  return') + TAX);
  await s.edit('b', PATH, s.box.read(PATH).replace('  return cart.total * tax', '  i++;\n$&'));
  expect(await s.authors(PATH)).toBe('..a....b..');
});

test('a short line is credited where it is the whole file', async () => {
  const s = await story();
  await s.edit('a', '.nvmrc', '20\n');
  expect(await s.authors('.nvmrc')).toBe('a');
});

test('a pasted block is unknown, and one committed amid new code is marked as a copy', async () => {
  const s = await story();
  await s.edit('a', PATH, TAX + FEE);
  s.commit();
  s.box.write({
    [PATH]: TAX + FEE + TAX.replace('tax', 'mine'),
    'paste.ts': TAX,
    'amid.ts': HAND + TAX + block('own'),
  });
  expect(await s.authors('amid.ts')).toBe('............');
  s.commit();
  expect(await Promise.all([PATH, 'paste.ts', 'amid.ts'].map(s.authors))).toEqual([
    'aaaaaaaa....',
    '....',
    '....AAAA....',
  ]);
});

test('a change logged after its commit counts only if it names that commit', async () => {
  const s = await story();
  s.box.write({ [PATH]: TAX + FEE });
  const gitSha = s.commit();
  await recordRevision(s.ctx, { path: PATH, taskId: 'T', sourceAgentId: 'a', addedText: TAX, gitSha });
  await recordRevision(s.ctx, { path: PATH, taskId: 'T', sourceAgentId: 'b', addedText: FEE });
  expect(await s.authors(PATH)).toBe('aaaa....');
});

test('a logged change does not take over the lines that it repeats', async () => {
  const s = await story();
  s.box.write({ [PATH]: TAX + FEE });
  await recordRevision(s.ctx, { path: PATH, taskId: 'T', sourceAgentId: 'a', addedText: TAX });
  await recordRevision(s.ctx, { path: PATH, taskId: 'T', sourceAgentId: 'b', addedText: TAX + FEE });
  expect(await s.authors(PATH)).toBe('aaaabbbb');
});

test('a file of one line repeated 50,000 times is credited whole', async () => {
  const s = await story();
  await s.edit('a', 'rows.csv', 'one,and,the,same\n'.repeat(50_000));
  expect((await blame(s.ctx, 'rows.csv')).ranges).toMatchObject([{ startLine: 1, endLine: 50_000, match: 'written' }]);
});

test('each revision has its commit, and each commit its revisions, after a rebase too', async () => {
  const s = await threeAuthors();
  s.box.git('rebase', '--force-rebase', 'main');
  await s.edit('c', PATH, HAND + TAX + FEE + block('open'));
  await s.step('d', {}, { artifact_path: PATH, fingerprints: fingerprint('neverCommitted(atAll);') });
  const revisions = await findAll(s.ctx.store, { from: 'revision', order: ['created_at'] });
  const shas = s.box.git('rev-list', '--reverse', 'main..').split('\n');
  expect((await introducingCommits(s.ctx, revisions)).map((commit) => commit?.sha ?? null)).toEqual([
    ...shas,
    null,
    null,
  ]);
  const agentsOf = async (ref) => (await creditCommit(s.ctx, ref)).revisions.map((each) => each.source_agent_id);
  expect([await agentsOf('main'), await agentsOf('HEAD~1'), await agentsOf('HEAD')]).toEqual([[], ['a'], ['b']]);
  await expect(agentsOf('--all')).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('source is served only for tracked or recorded text files inside the checkout', async () => {
  const s = await story();
  s.box.write({
    '.gitignore': '.env\n',
    'a.ts': 'a\r\n',
    'gone.ts': '',
    'logo.png': Buffer.from([137, 80, 78, 71, 0, 0]),
  });
  s.box.write({ '../outside.txt': 'outside', 'big.txt': 'x'.repeat(5_000_001) });
  symlinkSync('../outside.txt', join(s.box.root, 'out'));
  symlinkSync('.env', join(s.box.root, 'alias'));
  s.commit();
  rmSync(join(s.box.root, 'gone.ts'));
  s.box.write({ 'notes.txt': 'mine' });
  await s.edit('a', '.env', 'MODE=private\n');
  await s.edit('a', 'new.ts', 'new\n');
  const expected = {
    'a.ts': 'a\n',
    'new.ts': 'new\n',
    'notes.txt': 'untracked',
    '.env': 'ignored',
    alias: 'ignored',
    '.git/config': 'ignored',
    out: 'missing',
    'gone.ts': 'missing',
    'logo.png': 'binary',
    'big.txt': 'too_large',
  };
  const sources = await Promise.all(Object.keys(expected).map((path) => fileSource(s.ctx, path)));
  expect(Object.fromEntries(sources.map((each) => [each.path, each.text ?? each.unavailable]))).toEqual(expected);
  await expect(fileSource(s.ctx, '../outside.txt')).rejects.toMatchObject({ code: 'BAD_INPUT' });
  await expect(blame(s.ctx, '.env')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await fileSource({ ...s.ctx, workspace: null }, 'a.ts')).toMatchObject({ unavailable: 'no_checkout' });
});

describe('lines that a file has more than once', () => {
  const SET_UP =
    '  const repo = openRepository(memory);\n  const head = seedCommit(repo, null);\n  repo.checkOut(head);\n';
  const check = (name) => `function check${name}() {\n${SET_UP}  assert${name}(repo, head, options);\n}\n`;

  test('go to the edit whose other lines stand beside them, though a person changed what lies between', async () => {
    const s = await story();
    await s.edit('a', PATH, check('First'));
    await s.edit('b', PATH, check('First') + check('Second').replace('  assert', '  prepare(1);\n$&'));
    s.box.write({ [PATH]: s.box.read(PATH).replace('Second()', 'Second(t)').replace('prepare(1)', 'prepare(2)') });
    s.commit();
    expect(await s.authors(PATH)).toBe('aaaaaa.bbb.bb');
  });

  test('have moved only where lines of their own moved with them', async () => {
    const s = await story();
    await s.edit('a', 'old.ts', check('First') + check('Gone'));
    s.commit();
    s.box.write({ 'old.ts': '', [PATH]: check('First') + HAND + check('Mine') });
    s.commit();
    expect(await s.authors(PATH)).toMatch(/^a{6}[.A]{10}$/);
  });
});
