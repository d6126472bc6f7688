import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { scan, scanIfChanged } from '@throughline/runtime/scan';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';

test('in a large checkout, the scan before an answer finds what a full one would, in the folders that changed', async () => {
  const box = sandbox();
  box.write({
    ...Object.fromEntries(Array.from({ length: 1_010 }, (_, i) => [`bulk/${i}.bin`, ''])),
    '.gitignore': '*.log\nbuild/\nspecs/002-*\n',
    'docs/prd.md': '## US-01: Pay\n\nA buyer can pay.\n',
    'specs/001-pay/spec.md': '- **FR-1**: It pays.\n',
    'src/cart.ts': '// US-01\n',
    'src/old/gone.ts': '// US-01\n',
    'quiet/untouched.ts': '',
  });
  box.commit('Start', '2020-01-01T00:00:00Z');
  const project = await box.open();
  const { store } = project.context;
  const at = (path) => join(box.root, path);
  const record = async (from, path) => (await findAll(store, { from, where: { path } }))[0];
  // Nothing in the last 10 ms is trusted, and git's own files must be, so this goes on until they are.
  const { state } = project.context;
  const isSettled = async () => (await state.list('scan/watch/'))[0]?.value.stamps.every((stamp) => stamp !== null);
  const settle = async () => {
    do await scanIfChanged(project);
    while (!(await isSettled()));
  };
  await settle();

  const changes = {
    'src/new.ts': () => box.write({ 'src/new.ts': '// US-01\n', 'src/noise.log': '', 'build/out.ts': '' }),
    'src/a/b/cafe\u0301.ts': () => box.write({ 'src/a/b/cafe\u0301.ts': '// US-01\n' }),
    'src/a/b/second.ts': () => box.write({ 'src/a/b/second.ts': '' }),
    'src/moved/gone.ts': () => renameSync(at('src/old'), at('src/moved')),
    'src/cart.ts/inner.ts': () => [rmSync(at('src/cart.ts')), box.write({ 'src/cart.ts/inner.ts': '' })],
    'specs/002-ship/spec.md': () => box.write({ 'specs/002-ship/spec.md': '- **FR-1**: It ships.\n' }),
    'docs/prd.md': () => box.write({ 'docs/prd.md': '## US-01: Pay\n\nA buyer can order.\n' }),
  };
  // An edit in place leaves its folder as it was, and so shows whether every file was looked at.
  box.write({ 'quiet/untouched.ts': '// US-01\n' });
  for (const [path, change] of Object.entries(changes)) {
    change();
    await settle();
    expect(await record(path.endsWith('.md') ? 'document' : 'file', path.normalize()), path).toMatchObject({
      present: true,
    });
  }
  expect((await record('file', 'quiet/untouched.ts')).tags).toEqual([]);
  expect((await record('document', 'docs/prd.md')).parts[0].changed_at > '2021').toBe(true);
  expect((await scan(project, { full: true })).recorded).toBe(1);
  expect((await record('file', 'quiet/untouched.ts')).tags).toHaveLength(1);

  box.write({ '.gitignore': '', 'README.txt': '' });
  await settle();
  expect(await record('file', 'build/out.ts')).toMatchObject({ present: true });
});
