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

  it('gives each other folder of a workspace the steps that change it, with their prompt, once', async () => {
    const [box, second] = [enrolled(), enrolled()];
    const workspace_roots = [box.home, box.root, second.root];
    const once = sender(box, ['--agent', 'cursor']);
    // Each folder's settings run the hook.
    const send = (event, fields) => Promise.all([1, 2].map(() => once(event, { workspace_roots, ...fields })));
    const edit = ({ root }, name) => ({
      file_path: join(root, name),
      edits: [{ old_string: '', new_string: 'A = 1' }],
    });
    await send('beforeSubmitPrompt', { prompt: 'Only about the first' });
    await send('afterFileEdit', edit(box, 'first.py'));
    await send('beforeSubmitPrompt', { prompt: 'Add a constant for the loan period to the second library' });
    await send('afterAgentThought', { text: 'It needs a constant.' });
    await send('afterFileEdit', edit(second, 'second.py'));
    for (const name of ['table.py', 'index.py']) {
      await send('beforeShellExecution', { command: 'make', cwd: second.root });
      second.write({ [name]: 'ROWS = 21\n' });
      await send('afterShellExecution', { command: 'make', output: '', duration: 60_000 });
    }
    await send('stop', { status: 'completed' });

    const told = async (each) =>
      (await captured(each)).traces
        .map((trace) => [trace.prompt, trace.reasoning_text, ...trace.files_actual].join())
        .sort();
    expect(await told(box)).toEqual(['Only about the first,,first.py']);
    expect(await told(second)).toEqual([
      ',,index.py',
      ',,table.py',
      'Add a constant for the loan period to the second library,It needs a constant.,second.py',
    ]);
  });

  it('gets the scope warning for an edit where it reads one, once, and no second step', async () => {
    const box = enrolled({}, { COT_SCOPE_WARN: 'true' });
    await box.ok(['task', 'start', 'LIB-5', '--files', 'fees.py']);
    const file_path = join(box.root, 'stray.py');
    const edit = { file_path, edits: [{ old_string: '', new_string: 'A = 1' }] };
    expect(await sender(box, ['--agent', 'cursor'])('afterFileEdit', edit)).toBe('');
    const retell = (tool_name, tool_input) =>
      sender(box, ['--agent', 'cursor', '--warn'])('postToolUse', { tool_name, tool_input });
    expect(JSON.parse(await retell('Write', { file_path })).additional_context).toMatch(/"stray.py" is outside/);
    expect(await retell('Shell', { command: 'make' })).toBe('');
    expect((await captured(box)).traces).toHaveLength(1);
  });
});
