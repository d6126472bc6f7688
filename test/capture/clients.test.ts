import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { captured, enrolled, hook } from './agent.ts';

// Cursor can't be run in a test. These payloads are written from its documentation.
describe('Cursor', () => {
  const sender =
    (box, args = []) =>
    (hook_event_name, fields = {}) =>
      hook(
        box,
        {
          conversation_id: 'talk',
          generation_id: 'g',
          model: 'model-2',
          cursor_version: '2.0',
          workspace_roots: [box.root],
          transcript_path: null,
          hook_event_name,
          ...fields,
        },
        { cwd: box.home, args },
      );

  it('gives steps with their thoughts, edits and shell changes, across separate drains', async () => {
    const box = enrolled({ 'loans.py': 'DAYS = 14\n', 'old.py': 'OLD = 1\n' });
    const send = sender(box);
    await send('beforeSubmitPrompt', { prompt: 'Lend for three weeks' });
    await send('afterAgentThought', { text: 'The period is one constant.', duration_ms: 900 });
    await send('afterFileEdit', {
      file_path: join(box.root, 'loans.py'),
      edits: [{ old_string: 'DAYS = 14', new_string: 'DAYS = 21' }],
    });
    await captured(box);
    await send('beforeShellExecution', { command: 'make table', cwd: box.root });
    box.write({ 'table.py': 'ROWS = 21\n' });
    await send('afterShellExecution', { command: 'make table', output: '', duration: 60_000 });
    await send('postToolUse', {
      tool_name: 'Delete',
      tool_input: { file_path: 'old.py' },
      tool_use_id: 'd1',
      cwd: box.root,
    });
    await send('postToolUseFailure', {
      tool_name: 'Write',
      tool_input: { file_path: 'no.py' },
      tool_use_id: 'w1',
      error_message: 'Denied',
    });
    await send('afterAgentResponse', { text: 'Loans now last 21 days.' });
    await send('stop', { status: 'completed' });

    const { traces, changes, revisions } = await captured(box);
    expect(changes).toEqual(['created table.py', 'deleted old.py', 'modified loans.py']);
    expect(traces.map((trace) => [trace.step_number, trace.reasoning_source, trace.turn_id])).toEqual(
      ['thinking', 'none', 'none', 'none', 'narration'].map((source, i) => [i + 1, source, traces[0].id]),
    );
    expect(traces[0]).toMatchObject({
      agent_id: 'cursor',
      session_id: 'talk',
      model: 'model-2',
      prompt: 'Lend for three weeks',
    });
    expect(revisions[0].fingerprints).not.toBeNull();
  });

  it("is heard through Claude Code's hooks only where it has none of its own", async () => {
    const box = enrolled();
    const send = sender(box, ['--agent', 'claude']);
    const write = (path) => ({
      tool_name: 'Write',
      tool_input: { file_path: path, content: 'A = 1\n' },
      tool_use_id: path,
    });
    await send('postToolUse', write('first.py'));
    await box.ok(['init', '--agent', 'cursor']);
    await send('postToolUse', write('second.py'));
    expect((await captured(box)).revisions).toMatchObject([{ artifact_path: 'first.py', source_agent_id: 'cursor' }]);
  });
});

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
