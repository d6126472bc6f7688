import { join } from 'node:path';
import { expect, test } from 'vitest';
import { imported, importing } from './importing.ts';
import { Pi } from './pi.ts';

const write = (path) => ({ path, content: 'const limit = 12;\n' });
const edit = { path: 'src/cart.ts', edits: [{ oldText: '12', newText: '90' }] };
const FAILING = '--- FAIL: TestTotal (0.00s)\nFAIL\nFAIL\tshop/cart\t0.01s\n\n\nCommand exited with code 1';

test('replies become steps, and only what succeeded a revision', async () => {
  const nestedCalls = {
    calls: [
      { id: 'script/1', name: 'write', status: 'ok', arguments: write('made.ts') },
      { id: 'script/2', name: 'write', status: 'error', arguments: write('unmade.ts') },
    ],
  };
  const { traces, revisions } = await imported(
    new Pi()
      .user('<file name="/work/shop/a.ts">\nuniqueSource()\n</file>\nCap the cart')
      .call(`w|${'x'.repeat(400)}`, 'write', write('@src/cart.ts'), {
        words: [{ type: 'thinking', thinking: 'A cap.' }],
      })
      .call('e', 'edit', edit, { isError: true })
      .call('t', 'bash', { command: 'rm old.go; go test ./...' }, { text: FAILING, isError: true })
      .call('script', 'codemode', { code: '...' }, { nestedCalls })
      .user('<skill name="tidy" location="/s/SKILL.md">\nLong rules\n</skill>\n\nthe cart')
      .reply([])
      .reply(['Tidy.']),
  );
  expect(traces.map(({ prompt }) => prompt)).toEqual(['Cap the cart', null, null, null, '/skill:tidy the cart']);
  expect(traces[0]).toMatchObject({ agent_id: 'pi', model: 'model-a', reasoning_text: 'A cap.', token_count: 10 });
  expect(traces[2].checks).toMatchObject([{ status: 'failed', failing: ['TestTotal'] }]);
  expect(revisions.map(({ tool_call_id, artifact_path }) => [tool_call_id, artifact_path])).toEqual([
    ['w', 'src/cart.ts'],
    ['script/1', 'made.ts'],
  ]);
});

test("an older version's numbered diff gives the same whole lines as a patch", async () => {
  const patch = '--- a\n+++ a\n@@ -9,2 +9,2 @@\n // Per order\n-const limit = 12;\n+const limit = 90;';
  const diff = '  9 // Per order\n-10 const limit = 12;\n+10 const limit = 90;';
  const { revisions } = await imported(
    new Pi()
      .call('a', 'edit', edit, { details: { patch } })
      .call('b', 'edit', edit, { details: { diff } })
      .call('c', 'edit', edit),
  );
  expect(revisions[1].fingerprints).toEqual(revisions[0].fingerprints);
  expect(revisions[2].fingerprints).not.toEqual(revisions[0].fingerprints);
});

test('a prompt on an abandoned branch explains nothing', async () => {
  const session = new Pi().user('Look around').reply(['Looked.']);
  const { leaf } = session;
  Object.assign(session.user('Delete everything'), { leaf }).user('Add a cap').reply(['Added.']);
  expect((await imported(session)).traces.map(({ prompt }) => prompt)).toEqual(['Look around', 'Add a cap']);
});

test("a bare import finds this repository's sessions, and a fork's copies count once, for the original", async () => {
  const { box, load } = await importing();
  const folder = join(box.home, '.pi/agent/sessions/--repo--');
  const original = new Pi({ cwd: box.root }).user('Cap it').call('w', 'write', write('a.ts')).reply(['Done.']);
  const parentSession = join(folder, '2026-03-02T09-00-00-000Z_p1.jsonl');
  const fork = new Pi({ id: 'p2', cwd: box.root, second: 60, parentSession });
  fork.records.push(...original.records.slice(1));
  fork.user('Sum up').reply(['Capped.']).save(join(folder, 'fork.jsonl'));
  new Pi({ id: 'other', second: 200 }).user('Elsewhere').reply(['Yes.']).save(join(folder, 'other.jsonl'));
  await load([]);
  original.save(parentSession);
  const { traces, paths } = await load([]);
  expect(traces.map(({ session_id, metadata }) => `${session_id} ${metadata.source}`)).toEqual([
    'p1 transcript',
    'p1 transcript',
    'p2 transcript',
  ]);
  expect(paths).toEqual(['a.ts']);
});

test('a compaction counts with the next reply', async () => {
  const session = new Pi().user('Cap the cart').reply(['Looking.']);
  session.add({
    type: 'compaction',
    id: 'k',
    parentId: session.leaf,
    timestamp: session.tick(),
    usage: { output: 300 },
  });
  const { traces } = await imported(session.reply(['Next.']).reply(['Done.']));
  expect(traces.map(({ token_count }) => token_count)).toEqual([10, 310, 10]);
});
