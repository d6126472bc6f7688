import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprintPatch } from '@throughline/core/lines';
import { expect, test } from 'vitest';
import { bodies, imported, importing } from './importing.ts';
import { OpenCode, tool } from './opencode.ts';
import { patch } from './transcripts.ts';

const databaseOf = (box) => join(box.home, '.local/share/opencode/opencode.db');
const write = (id, filePath) =>
  tool(id, 'write', { filePath, content: 'const limit = 12;\n' }, { metadata: { exists: false } });
const FAILING = '--- FAIL: TestTotal (0.00s)\nFAIL\nFAIL\tshop/cart\t0.01s\n';

function story() {
  const refusal = 'The user rejected permission to use this specific tool call with the following feedback: Keep it';
  return new OpenCode()
    .user('"Cap the \\"cart\\""', { type: 'text', synthetic: true, text: 'uniqueSource()' })
    .reply([{ type: 'reasoning', text: 'A cap.' }, write('w', '/work/shop/a.ts')])
    .reply([tool('t', 'bash', { command: 'rm b.go; go test ./...' }, { output: FAILING, metadata: { exit: 1 } })])
    .reply([tool('e', 'edit', { filePath: 'c.ts' }, { status: 'error', error: refusal })])
    .reply([tool('p', 'apply_patch', { patchText: patch('*** Delete File: d.ts') })])
    .user({ type: 'text', synthetic: true, text: 'The following tool was executed by the user' })
    .reply([tool('own', 'bash', { command: 'rm e.ts' }, { metadata: { exit: 0 } })])
    .user({ type: 'compaction' })
    .reply(['All that happened so far'], { summary: true });
}

test('an export and the database give the same steps', async () => {
  const [one, other] = [await importing({ COT_REPOSITORY: 'shop' }), await importing({ COT_REPOSITORY: 'shop' })];
  const { traces, revisions } = await one.load([story()]);
  expect(traces.map(({ prompt }) => prompt)).toEqual(['Cap the "cart"', null, null, 'Keep it', null]);
  expect(traces[0]).toMatchObject({ agent_id: 'opencode', reasoning_text: 'A cap.', token_count: 10 });
  expect(traces[1].checks).toMatchObject([{ status: 'failed', failing: ['TestTotal'] }]);
  expect(traces[4]).toMatchObject({ reasoning_text: null, token_count: 10 });
  expect(revisions.map(({ change, artifact_path }) => `${change} ${artifact_path}`)).toEqual([
    'created a.ts',
    'deleted d.ts',
  ]);

  const file = story().store(join(other.box.base, 'copy.db'));
  const before = readFileSync(file);
  expect(bodies((await other.load([file])).traces)).toEqual(bodies(traces));
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("an edit's lines come from its diff, since the client matches loosely", async () => {
  const diff = 'Index: a.ts\n--- a.ts\n+++ a.ts\n@@ -1 +1 @@\n-const limit = 12;\n+const limit = 90;';
  const edit = (id, oldString, newString, metadata = {}) =>
    tool(id, 'edit', { filePath: 'a.ts', oldString, newString }, { metadata });
  const { revisions } = await imported(
    new OpenCode()
      .reply([edit('a', '12', '90', { diff })])
      .reply([edit('b', '1', '9', { diff })])
      .reply([edit('c', '12', '90')]),
  );
  expect(revisions[1].fingerprints).toEqual(revisions[0].fingerprints);
  expect(revisions[2].fingerprints).not.toEqual(revisions[0].fingerprints);
});

test("a bare import takes this repository's sessions, with subagents, a fork's copies once, and later only what changed", async () => {
  const { box, load } = await importing();
  const [file, directory] = [databaseOf(box), box.root];
  const task = (id, sessionId) => tool(id, 'task', { prompt: 'Write it' }, { metadata: { sessionId } });
  const main = new OpenCode({ directory }).user('Document it').reply([task('t', 'ses_2')]);
  const child = new OpenCode({ id: 'ses_2', parentID: 'ses_1', directory, second: 10 })
    .user('Write it')
    .reply([task('u', 'ses_3')]);
  const grandchild = new OpenCode({ id: 'ses_3', parentID: 'ses_2', directory, second: 20 })
    .user('Write it')
    .reply([write('w', 'a.md')]);
  const fork = new OpenCode({ id: 'ses_4', directory, second: 30 });
  for (const { info, parts } of main.records) fork.message(info, parts);
  const elsewhere = new OpenCode({ id: 'ses_5', second: 50 }).user('Private').reply(['Yes.']);
  for (const session of [main, child, grandchild, fork.user('Sum up').reply(['Done.']), elsewhere]) session.store(file);

  const { traces, paths } = await load([]);
  expect(traces.map(({ session_id, agent_id }) => `${session_id} ${agent_id}`)).toEqual([
    'ses_1 opencode',
    'ses_1 opencode:ses_2',
    'ses_1 opencode:ses_3',
    'ses_4 opencode',
  ]);
  expect(traces.slice(1, 3).map(({ parent_trace_id }) => parent_trace_id)).toEqual([traces[0].id, traces[1].id]);
  expect(paths).toEqual(['a.md']);

  fork.user('And again').reply(['Done again.']).store(file);
  expect((await load([])).figures).toMatchObject({ transcripts: 1, unchangedTranscripts: 3, newSteps: 1 });
});

test('a named database of several other projects needs --root, and a damaged one is reported', async () => {
  const { box, load } = await importing();
  const file = story().store(databaseOf(box));
  new OpenCode({ id: 'ses_2', directory: '/work/diary', second: 50 }).user('Private').reply(['Yes.']).store(file);
  expect(await load([file])).toMatchObject({
    traces: [],
    skipped: [{ reason: expect.stringMatching(/2 folders.*--root/) }],
  });
  const { traces } = await load([file], { root: '/work/shop' });
  expect(new Set(traces.map(({ session_id }) => session_id))).toEqual(new Set(['ses_1']));

  await new Promise(setImmediate);
  truncateSync(file, 200);
  expect((await load([])).skipped).toMatchObject([{ path: file, reason: expect.stringContaining('opencode export') }]);
});

test('the folders of versions before the database give the same steps, found or named', async () => {
  const { box, load } = await importing();
  const session = story();
  session.info.directory = box.root;
  const storage = session.scatter(join(box.home, '.local/share/opencode/storage'));
  const { traces } = await load([]);
  expect(traces).toHaveLength(5);
  expect((await load([storage], { refresh: true })).skipped).toEqual([]);
  expect(bodies((await load([session], { refresh: true })).traces)).toEqual(bodies(traces));
});

test('what a command did to a file that it names comes from the snapshots', async () => {
  const { box, load } = await importing();
  const treeOf = (files) => {
    box.write(files);
    return box.git('rev-parse', `${box.commit('Work')}^{tree}`);
  };
  const before = treeOf({ 'cart.ts': 'const limit = 12;\n', 'notes.md': 'Mine\n' });
  const after = treeOf({ 'cart.ts': 'const limit = 90;\n', 'notes.md': 'Mine, edited meanwhile\n' });
  box.git('clone', '-q', '--bare', '.', join(box.home, '.local/share/opencode/snapshot/shop/tree'));
  const session = new OpenCode({ directory: box.root }).user('Raise the limit');
  for (const [id, command, snapshot] of [
    ['sed', 'sed -i s/12/90/ cart.ts', after],
    ['formatter', 'npx prettier --write cart.ts', after],
    ['pruned', 'sed -i s/90/91/ cart.ts', 'f'.repeat(40)],
  ]) {
    const parts = [
      { type: 'step-start', snapshot: before },
      tool(id, 'bash', { command }, { metadata: { exit: 0 } }),
      { type: 'step-finish', snapshot },
      { type: 'patch', files: ['cart.ts', 'notes.md'].map((name) => join(box.root, name)) },
    ];
    session.reply(parts, { path: { cwd: box.root, root: box.root } });
  }
  session.store(databaseOf(box));
  expect((await load([])).revisions).toMatchObject([
    {
      tool_call_id: 'sed',
      artifact_path: 'cart.ts',
      fingerprints: fingerprintPatch(['-const limit = 12;', '+const limit = 90;']),
    },
  ]);
});
