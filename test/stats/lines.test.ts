import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { blame, fingerprint } from '@throughline/core/lines';
import { newRevision } from '@throughline/core/records';
import { lineStats } from '@throughline/core/stats';
import { expect, test, vi } from 'vitest';
import { block, story } from '../lines/story.ts';

const ALL = Number.POSITIVE_INFINITY;
const shares = (list) => Object.fromEntries(list.map(({ name, lines }) => [name, lines]));

/** 35 lines: 4 older than any record, 12 by one agent and its subagent, 4 by another, 4 moved, 4 copied, and 7 by hand. */
async function shop() {
  const told = await story();
  const { box, edit, commit } = told;
  box.write({ 'lib/old.ts': block('old'), 'package-lock.json': '{}\n', 'logo.png': '\0\n', 'empty.txt': '' });
  box.write({ '.gitignore': 'out\n', 'out/built.js': block('built') });
  commit();
  await edit('ann', 'src/cart/tax.ts', block('tax') + block('duty'), { model: 'large' });
  await edit('ann:scout', 'src/cart/fée b.ts', block('fee'), { model: 'small' });
  await edit('bob', 'src/ship/post.ts', block('post'));
  await edit('bob', 'src/ship/former.ts', block('van'), { model: 'large' });
  commit();
  box.git('mv', 'src/ship/former.ts', 'src/ship/van.ts');
  box.write({ 'src/ship/post.ts': `${block('post')}${block('post')}one = 1;\ntwo = 2;\nthree = 3;\nfour = 4;\n` });
  commit();
  box.write({ 'README.md': 'a\nb' });
  commit();
  box.write({ 'notes.txt': 'untracked\n' });
  const blamed = vi.spyOn(told.ctx.workspace, 'sourceWithOrigins');
  const read = async (budget = ALL) => {
    blamed.mockClear();
    const lines = await lineStats(told.ctx, budget);
    return { ...lines, blamed: blamed.mock.calls.map(([path]) => path).sort() };
  };
  return { ...told, read };
}

test("the figures are blame's, for every text file that isn't generated", async () => {
  const { ctx, box, read } = await shop();
  const lines = await read();
  expect(lines).toMatchObject({ total: 35, written: 20, copied: 4, unknown: 11, pending: 0, fileCount: 7 });
  expect(lines.generatedFileCount).toBe(1);
  expect(shares(lines.byAgent)).toEqual({ ann: 12, bob: 8 });
  expect(shares(lines.byModel)).toEqual({ large: 12, small: 4, null: 4 });
  expect(lines.byFolder.map(({ path, total, written }) => `${path} ${written}/${total}`)).toEqual([
    'src/ship 8/16',
    'src/cart 12/12',
    'lib 0/4',
    '. 0/3',
  ]);
  expect(lines.blamed).not.toContain('lib/old.ts');

  let written = 0;
  for (const path of box.git('ls-files', '-z', '*.ts').split('\0').filter(Boolean))
    for (const { startLine, endLine, revision, match } of (await blame(ctx, path)).ranges)
      if (revision && match !== 'repeated') written += endLine - startLine + 1;
  expect(written).toBe(lines.written);
});

test('with no time it reads a few files, says what is left, and goes on from there', async () => {
  const { read } = await shop();
  const first = await read(0);
  expect(first).toMatchObject({ total: 35, pendingFileCount: 2, pending: 6 });
  const second = await read(0);
  expect(second).toMatchObject({ written: 20, unknown: 11, pending: 0, blamed: ['README.md', 'src/ship/van.ts'] });
});

test('a file is blamed again only when it changes, or an edit that bears on it is recorded', async () => {
  const { ctx, box, read, edit, step, commit } = await shop();
  await read();
  await step('ann');
  expect((await read()).blamed).toEqual([]);

  await edit('cy', 'src/new.ts', block('fresh'), { model: 'small' });
  box.write({ 'src/cart/tax.ts': block('tax') });
  rmSync(join(box.root, 'README.md'));
  const changed = await read();
  expect(changed.blamed).toEqual(['src/cart/tax.ts', 'src/new.ts']);
  expect([changed.total, shares(changed.byAgent)]).toEqual([33, { ann: 8, bob: 8, cy: 4 }]);
  commit();
  await read();

  // Older history arrives.
  const body = newRevision({
    id: 'earlier',
    artifact_path: 'lib/old.ts',
    artifact_type: 'code',
    change: 'created',
    source_agent_id: 'dee',
    created_at: '2025-03-01T09:00:30.000Z',
    fingerprints: fingerprint(block('old'), { wholeFile: true }),
  });
  await append(ctx, [{ kind: 'revision', mode: 'unique', body }]);
  expect(shares((await read()).byAgent)).toEqual({ ann: 8, bob: 8, cy: 4, dee: 4 });
});

test('a repository with no commit has lines, in UTF-16 too, and a server with no checkout has none', async () => {
  const { ctx, box, edit } = await story();
  await edit('ann', 'a.ts', block('a'));
  await edit('ann', 'wide.ts', block('wide'));
  box.write({ 'wide.ts': Buffer.from(`\ufeff${block('wide')}`, 'utf16le') });
  expect(await lineStats(ctx, ALL)).toMatchObject({ total: 8, written: 8 });
  expect(await lineStats({ ...ctx, workspace: null })).toBeNull();
});

test("another tool's word is counted apart, also in files older than any record", async () => {
  const { box, read } = await shop();
  await read();
  const sessions = { s_0123456789abcd: { agent_id: { tool: 'eve', model: 'tiny' } } };
  const note = `lib/old.ts\n  s_0123456789abcd 1-3\n---\n${JSON.stringify({ schema_version: 'authorship/3.0.0', sessions })}`;
  box.git('notes', '--ref=ai', 'add', '-m', note, box.git('rev-list', '--max-parents=0', 'HEAD'));
  expect(await read()).toMatchObject({
    written: 20,
    attested: 3,
    unknown: 8,
    attestedByAgent: [{ name: 'eve', lines: 3 }],
    attestedByModel: [{ name: 'tiny', lines: 3 }],
  });
});
