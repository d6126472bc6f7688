import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { captured, enrolled, hook } from './agent.ts';

describe('Codex', () => {
  it('gives every file of a patch where no transcript comes', async () => {
    const box = enrolled();
    const command =
      '*** Begin Patch\n*** Add File: holds.py\n+HOLDS = 3\n*** Update File: a.py\n*** Move to: b.py\n@@\n-A = 1\n+A = 2\n*** End Patch\n';
    const call = {
      tool_name: 'apply_patch',
      tool_input: { command },
      tool_use_id: 'exec-1',
      tool_response: 'Success. Updated the following files:\n',
    };
    await hook(box, {
      session_id: 's',
      turn_id: 't',
      transcript_path: null,
      cwd: box.root,
      hook_event_name: 'PostToolUse',
      ...call,
    });
    const { changes, traces } = await captured(box);
    expect(changes).toEqual(['created holds.py', 'renamed b.py']);
    expect(traces).toMatchObject([{ agent_id: 'codex' }]);
  });

  it("makes no step of a script's call that its rollout will not list", async () => {
    const box = enrolled();
    const session = { session_id: 's', turn_id: 't', transcript_path: join(box.home, 'rollout-1.jsonl') };
    for (const [i, tool_name] of ['update_plan', 'Bash'].entries()) {
      const call = { tool_name, tool_input: { command: 'ls' }, tool_use_id: `exec-${i}` };
      await hook(box, { ...session, hook_event_name: 'PostToolUse', ...call });
    }
    expect((await captured(box)).traces).toMatchObject([{ decision: expect.stringContaining('ls') }]);
  });
});

describe('Gemini CLI', () => {
  it('pairs calls that have no id with its transcript in order, even the same command twice', async () => {
    const box = enrolled();
    box.git('checkout', '-qb', 'tables');
    const transcript_path = join(box.home, 'session-1.jsonl');
    const log = (record) =>
      appendFileSync(transcript_path, `${JSON.stringify({ timestamp: new Date().toISOString(), ...record })}\n`);
    const args = { command: 'make table' };
    const send = (hook_event_name, fields = { tool_name: 'run_shell_command', tool_input: args }) =>
      hook(box, { session_id: 'chat', transcript_path, cwd: box.root, hook_event_name, ...fields });
    log({ sessionId: 'chat', projectHash: 'hash', startTime: new Date().toISOString(), kind: 'main' });
    log({ id: 'u', type: 'user', content: [{ text: 'Make the tables' }] });
    for (const name of ['first', 'second', 'third']) {
      const toolCalls = [{ id: `call-${name}`, name: 'run_shell_command', args, status: 'success' }];
      log({ id: name, type: 'gemini', content: `Making the ${name}.`, toolCalls });
      await send('BeforeTool');
      box.write({ [`${name}.py`]: 'ROWS = 1\n' });
      await send('AfterTool');
      await captured(box);
    }
    await send('AfterAgent', {});
    const { traces } = await captured(box);
    expect(traces.map((trace) => [trace.task_id, trace.reasoning_text, trace.files_actual])).toEqual(
      ['first', 'second', 'third'].map((name) => ['tables', `Making the ${name}.`, [`${name}.py`]]),
    );
  });
});

describe('the four-field payload', () => {
  it('gives a chain of steps, and no revision for a failed edit', async () => {
    const box = enrolled();
    const edit = {
      tool: 'Edit',
      arguments: { file_path: 'pool.py', old_string: 'size = 1', new_string: 'size = 4' },
      sessionId: 'own',
    };
    await hook(box, { ...edit, result: 'Error: the text was not found' });
    await hook(box, { ...edit, tool: 'edit', result: 'Edited' });
    const { traces, revisions } = await captured(box);
    expect(traces).toMatchObject([
      { files_actual: [] },
      { files_actual: ['pool.py'], parent_trace_id: traces[0].id, task_id: 'own' },
    ]);
    expect(revisions).toHaveLength(1);
  });
});
