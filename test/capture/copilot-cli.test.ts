import { execSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Copilot } from '../import/copilot-cli.ts';
import { captured, enrolled, hook } from './agent.ts';

test('calls without ids meet a transcript that lags, in the folder that the agent knows', async () => {
  const box = enrolled({ 'fees.py': 'FEE = 10\n' });
  const env = { COPILOT_HOME: join(box.base, 'moved') };
  const file = join(env.COPILOT_HOME, 'session-state/c1/events.jsonl');
  const send = (fields) =>
    hook(
      box,
      { sessionId: 'c1', timestamp: Date.now(), cwd: box.root, ...fields },
      { args: ['--agent', 'copilot'], env },
    );
  const session = new Copilot({ cwd: box.root }).live();
  await send({ prompt: 'Add packages' });
  const [a, b] = ['a', 'b'].map((folder) => ({
    path: join(box.root, folder, '__init__.py'),
    file_text: '# Package\n',
  }));
  session
    .user('Add packages')
    .reply('', [
      ['a', 'create', a],
      ['b', 'create', b],
    ])
    .save(file);
  await send({ toolName: 'create', toolArgs: b, toolResult: { resultType: 'success' } });
  const { project, revisions: early } = await captured(box);
  expect(early).toMatchObject([{ tool_call_id: 'b', artifact_path: 'b/__init__.py' }]);

  await send({ toolName: 'create', toolArgs: JSON.stringify(a), toolResult: { resultType: 'success' } });
  const toolArgs = { command: 'sed -i.bak s/10/25/ fees.py && rm fees.py.bak' };
  const textResultForLlm = '\n<shellId: 0 completed with exit code 0>';
  await send({ toolName: 'bash', toolArgs });
  execSync(toolArgs.command, { cwd: box.root });
  await send({ toolName: 'bash', toolArgs, toolResult: { resultType: 'success', textResultForLlm } });
  await captured(box, { project });
  session.result('b').result('a').call('s', 'bash', toolArgs, textResultForLlm).save(file);
  await send({ reason: 'complete' });
  const { traces, revisions } = await captured(box, { project });
  expect(traces).toHaveLength(2);
  expect(revisions.map(({ tool_call_id, artifact_path }) => `${tool_call_id} ${artifact_path}`).sort()).toEqual([
    'a a/__init__.py',
    'b b/__init__.py',
    's fees.py',
  ]);
});

test("through Claude Code's settings it is still Copilot, and is heard only where it has no hooks of its own", async () => {
  const box = enrolled();
  const write = (session_id, name) =>
    hook(
      box,
      {
        hook_event_name: 'PostToolUse',
        session_id,
        timestamp: new Date().toISOString(),
        cwd: box.root,
        tool_name: 'Write',
        tool_input: { path: join(box.root, name), file_text: 'LOANS = 3\n' },
        tool_result: { result_type: 'success' },
      },
      { args: ['--agent', 'claude'] },
    );
  await write('c1', 'heard.py');
  await box.ok(['init', '--agent', 'copilot']);
  await write('c2', 'twice.py');
  expect((await captured(box)).revisions).toMatchObject([
    { source_agent_id: 'copilot-cli', artifact_path: 'heard.py' },
  ]);
});

test('its hook before a tool says nothing and succeeds for a teammate who lacks Throughline', async () => {
  const box = enrolled();
  await box.ok(['init', '--agent', 'copilot']);
  rmSync(join(box.root, '.git/throughline'), { recursive: true });
  const [{ bash }] = JSON.parse(box.read('.github/hooks/throughline.json')).hooks.preToolUse;
  const ran = spawnSync('/bin/sh', ['-c', bash], { cwd: box.root, env: { PATH: '/usr/bin:/bin' }, encoding: 'utf8' });
  expect([ran.status, ran.stdout, ran.stderr]).toEqual([0, '', '']);
});
