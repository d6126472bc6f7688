import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Copilot } from './copilot-cli.ts';
import { imported, importing } from './importing.ts';
import { patch } from './transcripts.ts';

const create = (name) => ({ path: `/work/shop/${name}`, file_text: 'const limit = 12;\n' });

test('only a call that worked changes a file, whatever "success" says', async () => {
  const { traces, revisions } = await imported(
    new Copilot({ branch: 'cap' })
      .user('Cap the cart')
      .user('<skill-context>Long rules</skill-context>', { source: 'skill-tidy' })
      .call('c', 'create', create('a.ts'))
      .call('d', 'create', create('b.ts'), '', { error: { code: 'denied' } })
      .call('v', 'view', { path: '/work/shop/c.md' }, 'Text', { detailedContent: 'diff\n@@ -1 +1 @@\n Text' })
      .call('no', 'bash', { command: 'rm d.ts' }, 'No such file\n<shellId: 0 completed with exit code 1>')
      .call('yes', 'bash', { command: 'rm e.ts' }, '\n<exited with exit code 0>')
      .call('p', 'apply_patch', patch('*** Update File: f.ts', '*** Move to: g.ts', '@@', '-old', '+new')),
  );
  expect(traces[0]).toMatchObject({
    agent_id: 'copilot-cli',
    prompt: 'Cap the cart',
    git_branch: 'cap',
    token_count: 10,
  });
  expect(traces.map(({ metadata }) => metadata.calls[0].outcome).join()).toBe(
    'succeeded,rejected,succeeded,failed,succeeded,succeeded',
  );
  expect(revisions.map(({ change, artifact_path }) => `${change} ${artifact_path}`)).toEqual([
    'created a.ts',
    'deleted e.ts',
    'renamed g.ts',
  ]);
});

test("a subagent in the same file has its own steps, under its parent's turn", async () => {
  const session = new Copilot().user('Document it').reply('', [['t', 'task', { prompt: 'Write the note' }]]);
  session.agentId = 'helper';
  session
    .event('subagent.started', { toolCallId: 't', agentName: 'writer' })
    .user('Write the note', { source: 'agent-c1' })
    .call('c', 'create', create('note.md'));
  session.agentId = undefined;
  const { traces, revisions } = await imported(session.result('t').reply('Done.'));
  const [parent, child, last] = traces;
  expect(parent.briefs).toMatchObject([{ text: 'Write the note' }]);
  expect(child).toMatchObject({
    agent_id: 'copilot-cli:helper',
    agent_type: 'writer',
    parent_trace_id: parent.id,
    turn_id: parent.id,
  });
  expect(last).toMatchObject({ agent_id: 'copilot-cli', prompt: null, parent_trace_id: parent.id });
  expect(revisions).toMatchObject([{ source_agent_id: 'copilot-cli:helper' }]);
});

test('it keeps a plan, an answer, and the verdict of a test run that outlived its call', async () => {
  const { traces } = await imported(
    new Copilot()
      .user('Plan it')
      .call('q', 'ask_user', { question: 'Round up?' }, 'User selected: Down')
      .call('p', 'exit_plan_mode', { summary: 'Change `src/cart.go`.' }, 'Plan approved! Exited plan mode.')
      .call('t', 'bash', { command: 'go test ./...' }, '<command with shellId: 7 is still running after 30 seconds.>')
      .call('r', 'read_bash', { shellId: '7' }, 'ok  \tshop/cart\t41.2s\n<shellId: 7 completed with exit code 0>'),
  );
  expect(traces[0].answers).toMatchObject([{ question: 'Round up?', answer: 'Down' }]);
  expect(traces[1].plan).toBe('Change `src/cart.go`.');
  expect(traces[3].checks).toMatchObject([{ status: 'passed', started_by: 't' }]);
});

test("an older version's tokens are on the reply, and a reply in pieces is one step", async () => {
  const { traces } = await imported(
    new Copilot()
      .event('assistant.message', { messageId: 'a', content: 'First,', chunkIndex: 0 })
      .event('assistant.message', { messageId: 'b', content: 'second.', chunkIndex: 1, outputTokens: 33 }),
  );
  expect(traces).toMatchObject([{ reasoning_text: 'First,\n\nsecond.', token_count: 33 }]);
});

test("a bare import finds this repository's sessions, and passes over the files beside them", async () => {
  const { box, load } = await importing();
  const folder = join(box.home, '.copilot/session-state');
  const ours = new Copilot({ cwd: box.root }).user('Here').reply('Yes.');
  ours.save(join(folder, 'c1/events.jsonl'));
  ours.save(join(folder, 'c1/files/notes.json'), '{}');
  new Copilot({ sessionId: 'c2' }).user('Elsewhere').reply('Yes.').save(join(folder, 'c2/events.jsonl'));
  expect((await load([])).traces.map(({ prompt }) => prompt)).toEqual(['Here']);
  expect((await load([join(folder, 'c1')])).skipped).toEqual([]);
});

test('to-dos that it inserts with SQL are intent, and a compaction counts with the next reply', async () => {
  const query = `INSERT INTO todos (id, title, description, status, created_at) VALUES
    ('a', 'Cap it', 'Add the shop''s limit (12); update src/cart.ts', 'pending', datetime('now')), -- it's first
    ('b', 'Old', 'Update src/done.ts', 'done', NULL);
    INSERT INTO todo_deps (todo_id, depends_on) VALUES ('a', 'Update src/other.ts');`;
  const session = new Copilot().user('Cap the cart').call('s', 'sql', { query });
  for (const compactionTokensUsed of [{ output: 300 }, { outputTokens: 40 }])
    session.event('session.compaction_complete', { compactionTokensUsed });
  const { events, traces } = await imported(session.reply('Next.').reply('Done.'));
  expect(events.flatMap(({ files }) => files)).toEqual(['src/cart.ts']);
  expect(traces.map(({ token_count }) => token_count)).toEqual([10, 350, 10]);
});
