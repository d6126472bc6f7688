import { expect, test } from 'vitest';
import { imported, importing } from './importing.ts';
import { Codex, PATCHED, patch } from './transcripts.ts';

const ADD = patch('*** Add File: src/cart.py', '+total = sum(items)');
const facts = (traces) => traces.map(({ decision, token_count }) => [decision, token_count]);

test('replies are told apart by their counts, and a repeated count is ignored', async () => {
  const session = new Codex()
    .item({ type: 'message', role: 'user', content: [{ text: '# AGENTS.md instructions for /work/shop' }] })
    .user('Add the cart')
    .event({ type: 'token_count', info: null })
    .think('Read first.')
    .say('Reading.')
    .call('a', 'exec_command', { cmd: "sed -n '1,40p' docs/prd.md" })
    .output('a', 'Process exited with code 0\nOutput:\nExit code: 1')
    .call('b', 'exec_command', { cmd: 'pytest -q' })
    .count(11)
    .output('b', 'Process exited with code 1\nOutput:\n')
    .count(0)
    .call('c', 'apply_patch', ADD)
    .output('c', PATCHED)
    .count(22)
    .call('d', 'apply_patch', patch('*** Update File: x.py', '@@', '-a', '+b'))
    .count(33)
    .output('d', 'apply_patch verification failed: no such file');
  const { traces, revisions } = await imported(session);

  expect(facts(traces)).toEqual([
    ['Read docs/prd.md; ran `pytest -q` (failed)', 11],
    ['Created src/cart.py', 22],
    ['Tried to edit x.py (failed)', 33],
  ]);
  expect(traces[0]).toMatchObject({
    prompt: 'Add the cart',
    reasoning_text: 'Read first.',
    narration: 'Reading.',
    model: 'model-b',
  });
  expect(revisions).toMatchObject([{ tool_call_id: 'c', documents_read: ['docs/prd.md'], git_sha: 'abc123' }]);
});

test('an old version counts before its reply, and patches through the shell', async () => {
  const moved = patch('*** Update File: a.py', '*** Move to: b.py', '@@', '+x = 1', '*** Delete File: c.py');
  const session = new Codex({ cli_version: '0.47.0' })
    .user('Tidy')
    .count(5)
    .call('a', 'shell', { command: ['bash', '-lc', `apply_patch <<'EOF'\n${moved}\nEOF`], workdir: '/work/shop/lib' })
    .output('a', JSON.stringify({ output: 'Success.', metadata: { exit_code: 0 } }))
    .count(4)
    .say('Done.')
    .user('Interrupted')
    .count(3);
  expect(facts((await imported(session)).traces)).toEqual([
    ['Renamed lib/a.py to lib/b.py; deleted lib/c.py', 5],
    ['Replied: Done.', 7],
  ]);
});

test('rate limits before the first reply do not make a version count early', async () => {
  const session = new Codex({ cli_version: '0.88.0' })
    .user('Look')
    .event({ type: 'token_count', info: null })
    .call('a', 'shell_command', { command: 'ls' })
    .count(5)
    .output('a', 'Exit code: 0')
    .count(0)
    .say('Done.')
    .count(7);
  expect((await imported(session)).traces.map(({ token_count }) => token_count)).toEqual([5, 7]);
});

test("in code mode an edit is known by the id that the hook has, and the script's plan is intent", async () => {
  const script =
    'await tools.update_plan({plan: [{step: "Create src/cart.py", status: "pending"}]}); await tools.apply_patch(p)';
  const changes = { '/work/shop/src/cart.py': { type: 'add', content: 'total = 1\n' } };
  const session = new Codex({ cli_version: '0.177.3' })
    .event({ type: 'item_completed', item: { type: 'UserMessage', content: [{ text: 'Add the cart' }] } })
    .call('a', 'exec', script)
    .line('token_usage_record', { response_id: 'r1', usage: { output_tokens: 9 } })
    .event({ type: 'item_completed', item: { type: 'FileChange', id: 'exec-1', status: 'completed', changes } })
    .output('a', [{ text: 'Script completed' }])
    .count(9)
    .call('b', 'exec', `await tools.apply_patch(${JSON.stringify(patch('*** Update File: x.py', '+b'))})`)
    .output('b', [{ text: 'Script failed' }]);
  const { traces, revisions, events } = await imported(session);

  expect(traces).toMatchObject([
    { prompt: 'Add the cart', token_count: 9, decision: 'Created src/cart.py; updated the to-do list' },
    { decision: 'Tried to edit x.py (failed)' },
  ]);
  expect(revisions).toMatchObject([{ tool_call_id: 'exec-1', artifact_path: 'src/cart.py', change: 'created' }]);
  expect(events).toMatchObject([{ source: 'todo', files: ['src/cart.py'] }]);
  expect(events[0].timestamp < revisions[0].created_at).toBe(true);
});

test("a subagent's copy of its parent's history is passed over", async () => {
  const parent = new Codex()
    .user('Implement FR-003')
    .call('spawn', 'spawn_agent', { task_name: 'docs' })
    .event({
      type: 'item_completed',
      item: { type: 'SubAgentActivity', id: 'spawn', kind: 'started', agent_thread_id: 'c2' },
    })
    .output('spawn', '{}');
  const child = new Codex({ id: 'c2', session_id: 'c1', subagent_history_start_ordinal: 4 }).say('Copied.');
  child.second = 20;
  child
    .item({
      type: 'agent_message',
      recipient: '/root/docs',
      content: [{ text: 'Message Type: NEW_TASK\nPayload:\nWrite the docs' }],
    })
    .say('Mine.');
  const { traces } = await imported(child, parent);

  expect(traces).toHaveLength(2);
  expect(traces[1]).toMatchObject({
    agent_id: 'codex:c2',
    session_id: 'c1',
    task_id: 'FR-003',
    parent_trace_id: traces[0].id,
    prompt: 'Write the docs',
  });
});

test('the commit that a session started on is not claimed once HEAD may have moved', async () => {
  const session = new Codex()
    .user('Commit')
    .call('a', 'exec_command', { cmd: 'git commit -am x' })
    .count(1)
    .output('a', '')
    .say('Done.');
  expect((await imported(session)).traces.map(({ git_sha }) => git_sha)).toEqual(['abc123', null]);
});

test("an older fork's unmarked copy stays its original's, in whichever order they are imported", async () => {
  const original = new Codex({ id: 'id-1' }).event({ type: 'task_started', turn_id: 'id-2' }).user('Add the cart');
  original.call('a', 'apply_patch', ADD).count(5).output('a', PATCHED).say('Added.').count(6);
  const fork = new Codex({ id: 'id-3' });
  const timestamp = '2026-03-02T10:00:00.000Z';
  fork.records = [fork.records[0], ...original.records].map((record) => ({ ...record, timestamp }));
  Object.assign(fork, { second: 3_600, total: 11 }).event({ type: 'task_started', turn_id: 'id-4' });
  fork.user('Explain it').say('It sums.').count(7);

  const { load } = await importing();
  await load([fork]);
  const { traces, revisions } = await load([original]);
  expect(traces.map(({ session_id, token_count }) => [session_id, token_count])).toEqual([
    ['id-1', 5],
    ['id-1', 6],
    ['id-3', 7],
  ]);
  expect(revisions).toMatchObject([{ session_id: 'id-1', created_at: expect.stringMatching(/T09:00/) }]);
});
