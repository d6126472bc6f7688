import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';
import { begun, sliced } from './branch.ts';

test("a share holds only the branch's goals, and its reader gets titles and reasons without a prompt", async () => {
  const s = sliced(begun());
  s.agentCommits('Upload invoices in slices');
  await s.imported();
  await s.box.ok(['share', '--yes']);
  const ref = s.box.git('for-each-ref', '--format=%(refname)', 'refs/throughline');
  expect(s.box.git('show', '--format=', ref)).not.toMatch(/Recolouring|grey|413 payload/);

  const reader = sandbox();
  reader.git('remote', 'add', 'origin', s.box.root);
  reader.git('fetch', '-q', 'origin');
  reader.git('switch', '-q', 'slices');
  await reader.ok(['import']);
  const { groups, origins } = await reader.json(['review']);
  expect(groups).toMatchObject([{ kind: 'goal', title: 'Upload invoices in slices', request: null }]);
  expect(JSON.stringify(groups[0].reasons)).toContain('the ledger service numbers them on arrival');
  expect(origins).toMatchObject([{ type: 'told', text: expect.stringContaining('Not observed here') }]);
});
