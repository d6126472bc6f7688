import { join } from 'node:path';
import { fingerprint, fingerprintPatch } from '@throughline/core/lines';
import { expect, test } from 'vitest';
import { bodies, imported, importing } from './importing.ts';
import { Claude, thinking, toolUse } from './transcripts.ts';

const CART = '/work/shop/src/cart.ts';
const edit = { file_path: CART, old_string: 'sum', new_string: 'sum - off' };

test('the lines of one reply are one step, with every field filled', async () => {
  const session = new Claude()
    .user('Implement US-01 from docs/prd.md')
    .call('read', 'Read', { file_path: '/work/shop/docs/prd.md' })
    .reply(
      'm2',
      [
        thinking('Cents avoid rounding.'),
        'Writing the cart.',
        toolUse('w', 'Write', { file_path: CART, content: 'let a = 1\n' }),
      ],
      90,
    )
    .result('w', { type: 'create' })
    .reply('m3', [thinking(''), '**Done.**\nMore words.']);
  const { traces, revisions } = await imported(session);
  const [first, second, third] = traces;

  expect(traces).toHaveLength(3);
  expect(first).toMatchObject({
    prompt: 'Implement US-01 from docs/prd.md',
    reasoning_source: 'none',
    files_read: ['docs/prd.md'],
  });
  expect(second).toMatchObject({
    task_id: 'US-01',
    session_id: 's1',
    agent_id: 'claude-code',
    model: 'model-a',
    step_number: 2,
    run: first.run,
    turn_id: first.id,
    prompt: null,
    prompt_trace_id: first.id,
    parent_trace_id: first.id,
    reasoning_text: 'Cents avoid rounding.',
    narration: 'Writing the cart.',
    decision: 'Created src/cart.ts',
    files_actual: ['src/cart.ts'],
    token_count: 90,
    duration_ms: 3_000,
    git_user: null,
  });
  expect(third).toMatchObject({ reasoning_source: 'narration', decision: 'Replied: Done.' });
  expect(revisions).toMatchObject([
    {
      artifact_path: 'src/cart.ts',
      change: 'created',
      cot_trace_id: second.id,
      tool_call_id: 'w',
      cited: { ids: ['US-01'], paths: ['docs/prd.md'] },
      documents_read: ['docs/prd.md'],
      fingerprints: fingerprint('let a = 1\n', { wholeFile: true }),
    },
  ]);
});

test('only an edit that succeeded is a revision, wherever its result stands', async () => {
  const lines = ['-  return sum;', '+  return sum - off;'];
  const refusal =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nKeep it whole";
  const session = new Claude()
    .user('Apply the discount')
    .call('failed', 'Edit', edit, 'Error', { is_error: true })
    .call('declined', 'Edit', edit, 'Error', { is_error: true, content: refusal })
    .result('early', { structuredPatch: [{ lines }] })
    .reply('m3', [toolUse('early', 'Edit', edit)])
    .reply('m4', [toolUse('unanswered', 'Edit', edit)]);
  const { traces, revisions, figures } = await imported(session);

  expect(revisions).toMatchObject([{ tool_call_id: 'early', fingerprints: fingerprintPatch(lines) }]);
  expect(traces.map(({ metadata }) => metadata.calls[0].outcome)).toEqual([
    'failed',
    'rejected',
    'succeeded',
    'unknown',
  ]);
  expect(traces[1].decision).toBe('Tried to edit src/cart.ts (declined)');
  expect(traces[2].prompt).toBe('Keep it whole');
  expect(figures.failedEdits).toBe(2);
});

test("what the client writes as the user is no person's prompt", async () => {
  const command = (name, args) => `<command-name>/${name}</command-name><command-args>${args}</command-args>`;
  const session = new Claude()
    .user([
      { type: 'text', text: '<ide_selection>secretSource()</ide_selection>' },
      { type: 'text', text: 'Tidy up' },
    ])
    .reply('m1', ['One'])
    .user(command('model', 'opus'))
    .user('<local-command-stdout>Set</local-command-stdout>')
    .user('A summary of the session', { isCompactSummary: true })
    .user('<task-notification>done</task-notification>')
    .user('[Request interrupted by user]')
    .line('assistant', {
      message: { id: 'made-up', model: '<synthetic>', content: [{ type: 'text', text: 'No response' }] },
    })
    .line('api-request-blob', { message: { id: 'copy', content: [thinking('A copy')] } })
    .reply('m2', ['Two'])
    .user(command('implement', 'T001'))
    .user('The long text of the command', { isMeta: true })
    .reply('m3', ['Three'])
    .line('attachment', { attachment: { type: 'queued_command', prompt: 'Also the docs', commandMode: 'prompt' } })
    .reply('m4', ['Four']);
  const { traces } = await imported(session);
  expect(traces.map(({ prompt }) => prompt)).toEqual(['Tidy up', null, '/implement T001', 'Also the docs']);
});

test('a fork adds only its own steps, in whichever order the two are imported', async () => {
  const original = new Claude().user('Build the cart').write('w1', 'a.ts');
  const fork = new Claude({ sessionId: 's2' });
  fork.records = original.records.map((record) => ({ ...record, sessionId: 's2', requestSessionId: 's1' }));
  fork.second = 100;
  fork.user('Try another way').write('w2', 'b.ts');

  const [one, other] = [await importing({ COT_REPOSITORY: 'shop' }), await importing({ COT_REPOSITORY: 'shop' })];
  await other.load([fork]);
  const [together, forkFirst] = [await one.load([original, fork]), await other.load([original])];
  expect(together.revisions.map(({ session_id }) => session_id)).toEqual(['s1', 's2']);
  expect(bodies(forkFirst.traces)).toEqual(bodies(together.traces));
});

test("a resumed copy that keeps its original's id follows the step that it was resumed from", async () => {
  const original = new Claude().user('Build the cart').write('w1', 'a.ts');
  const resumed = Object.assign(new Claude({ sessionId: 's2' }), { records: [...original.records], second: 100 });
  original.user('Add the tax').write('w2', 'b.ts');
  resumed.user('Try another way').write('w3', 'c.ts');
  const { traces } = await imported(original, resumed);
  expect(traces.map(({ parent_trace_id }) => parent_trace_id)).toEqual([null, traces[0].id, traces[0].id]);
});

const delegate = { description: 'Write docs', prompt: 'Document the cart', subagent_type: 'writer' };
const subagent = (envelope) => {
  const thread = new Claude({ isSidechain: true, gitBranch: 'worktree-1', ...envelope });
  thread.second = 10;
  return thread.user('Document the cart').write('doc', 'docs/cart.md');
};
const layouts = {
  'in the main file': (main) => main.records.splice(2, 0, ...subagent({}).records),
  'in a file that the result names': (main, folder) => {
    main.records[2].toolUseResult = { agentId: 'a7' };
    subagent({ agentId: 'a7' }).save(join(folder, 'agent-a7.jsonl'));
  },
  'in a folder with a meta file': (main, folder) => {
    subagent({ agentId: 'a7' }).save(join(folder, 's1/subagents/agent-a7.jsonl'));
    main.save(join(folder, 's1/subagents/agent-a7.meta.json'), '{"toolUseId":"task","agentType":"writer"}');
  },
  'in progress records': (main) => {
    for (const { type, message, timestamp, uuid } of subagent({ agentId: 'a7' }).records)
      main.line('progress', {
        parentToolUseID: 'task',
        data: { type: 'agent_progress', agentId: 'a7', message: { type, message, timestamp, uuid } },
      });
  },
};

test.each(Object.entries(layouts))("a subagent %s hangs from its parent's step and turn", async (_, layOut) => {
  const { box, load } = await importing();
  const folder = join(box.base, 'project');
  const main = new Claude().user('Implement US-02').call('task', 'Task', delegate);
  layOut(main, folder);
  main.save(join(folder, 's1.jsonl'));
  const { traces, revisions, skipped } = await load([folder]);

  expect(skipped).toEqual([]);
  expect(traces).toHaveLength(2);
  const [parent, child] = traces;
  expect(parent.decision).toBe('Delegated "Write docs"');
  expect(child).toMatchObject({
    parent_trace_id: parent.id,
    turn_id: parent.id,
    task_id: 'US-02',
    session_id: 's1',
    prompt: 'Document the cart',
  });
  expect(child.agent_id).toMatch(/^claude-code:./);
  expect(revisions).toMatchObject([{ source_agent_id: child.agent_id, cited: { ids: ['US-02'] } }]);
});

test.each([
  ['its parent', [0, 1]],
  ['itself', [1, 0]],
])('a subagent imported apart from its parent, %s first, reads as if they came together', async (_, order) => {
  const [together, apart] = [await importing({ COT_REPOSITORY: 'shop' }), await importing({ COT_REPOSITORY: 'shop' })];
  const main = new Claude().user('Write the docs').call('task', 'Task', delegate);
  main.records[2].toolUseResult = { agentId: 'a7' };
  const files = [main, subagent({ agentId: 'a7', gitBranch: 'main' }).write('more', 'docs/tax.md')].map((each, i) =>
    each.save(join(together.box.base, `${i}.jsonl`)),
  );
  const whole = await together.load(files);
  await apart.load([files[order[0]]]);
  const last = await apart.load([files[order[1]]]);
  expect(whole.revisions.map(({ turn_id }) => turn_id)).toEqual([whole.traces[0].id, whole.traces[0].id]);
  expect(bodies(last.traces)).toEqual(bodies(whole.traces));
  expect(bodies(last.revisions)).toEqual(bodies(whole.revisions));
});

test('shell changes count where the transcript proves them, and git is not credited to the agent', async () => {
  const diff = (...files) => ({
    bashEditDiff: { files: files.map((file) => ({ hunks: [{ lines: ['+CAP = 90'] }], ...file })) },
  });
  const session = new Claude()
    .user('Go')
    .call('sed', 'Bash', { command: "sed -i 's/50/90/' cap.py" }, diff({ filePath: '/work/shop/cap.py' }))
    .call(
      'mv',
      'Bash',
      { command: 'git mv a.py b.py' },
      diff({ filePath: '/work/shop/a.py', deleted: true }, { filePath: '/work/shop/b.py', created: true }),
    )
    .call('pull', 'Bash', { command: 'git -C . pull' }, diff({ filePath: '/work/shop/theirs.py' }))
    .call('broken', 'Bash', { command: 'rm gone.py' }, 'Error', { is_error: true })
    .call('heredoc', 'Bash', { command: "cd src && cat > new.py <<'EOF'\nprint(uniqueSource)\nEOF" });
  const { traces, revisions } = await imported(session);

  expect(revisions.map(({ change, previous_path, artifact_path }) => [change, previous_path, artifact_path])).toEqual([
    ['modified', null, 'cap.py'],
    ['renamed', 'a.py', 'b.py'],
    ['modified', null, 'src/new.py'],
  ]);
  expect(revisions[2].fingerprints).toEqual(fingerprint('print(uniqueSource)\n', { wholeFile: true }));
  expect(JSON.stringify([traces, revisions])).not.toMatch(/uniqueSource|CAP = 90/);
});
