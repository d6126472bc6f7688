import { expect, test } from 'vitest';
import { session, UPLOAD } from '../reasons/session.ts';

test('a description leads with the fix, and leaves out a figure that a later commit changed', async () => {
  const s = session();
  s.box.write({ 'README.md': '# Billing\n' });
  s.commit('Start');
  s.box.git('checkout', '-qb', 'slices');
  s.ask('the nightly invoice export dies for our biggest customer');
  const lines = Array.from(
    { length: 12 },
    (_, i) => `export const logUpload${i} = (size) => report('upload ${i}', size);\n`,
  );
  s.write(null, 'src/log.ts', lines.join(''));
  s.commit('Add logging of each upload\n\nIt shows the size of each request.');
  s.write(null, 'src/upload.ts', `const SLICE_SIZE = 2_000;\n${UPLOAD}`);
  s.commit(
    'Upload invoices in slices\n\nThe ledger rejects large uploads:\n\n- They go up in order.\n\n- SLICE_SIZE is 2,000 for now.\n\n- None is sent twice.',
  );
  s.replace(null, 'src/upload.ts', 'const SLICE_SIZE = 2_000;', 'const SLICE_SIZE = 500;');
  s.commit('Make the slices smaller');
  await s.imported();

  const description = await s.box.ok(['pr', '--base', 'main']);
  expect(description).toMatch(
    /Reasoning Summary\n\nThe ledger rejects large uploads:\n\n- They go up in order\.\n- None is sent twice/,
  );
  expect(description).not.toContain('2,000');
});
