import { logTrace } from '@throughline/core/logging';
import { findAll } from '@throughline/core/ports';
import { taskScope } from '@throughline/core/scope';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { captured, claude, enrolled } from './agent.ts';

/** The MCP server logs the step knowing nothing of the session. The hook sees the call and its answer. */
async function declare(box, agent, task_id, files_intended) {
  const input = {
    task_id,
    agent_id: 'planner',
    reasoning_text: 'One file will do.',
    decision: 'Keep it small',
    files_intended,
  };
  const end = await agent.begin('mcp__throughline__cot_log_reasoning', input);
  const { id } = await logTrace((await box.open()).context, {
    taskId: task_id,
    agentId: 'planner',
    reasoningText: input.reasoning_text,
    decision: input.decision,
    filesIntended: files_intended,
  });
  await end([{ type: 'text', text: JSON.stringify({ success: true, trace_id: id }) }]);
}

describe('intent logged over MCP', () => {
  it("meets its own session's edits, with two sessions at once, and is checked at the session's end", async () => {
    const box = enrolled();
    const [one, two] = [claude(box, { session: 'one' }), claude(box, { session: 'two' })];
    await one.prompt('Add renewals');
    await two.prompt('Add holds');
    await declare(box, one, 'renewals', ['renew.py']);
    await declare(box, two, 'holds', ['holds.py']);
    await one.write('renew.py', 'RENEWALS = 2\n');
    await two.write('holds.py', 'HOLDS = 3\n');
    await two.shell('uname > stray.txt');
    await two.stop();
    await two.send('SessionEnd');

    const { context } = (await captured(box)).project;
    expect(await taskScope(context, 'renewals')).toMatchObject({
      files_actual: ['renew.py'],
      is_compliant: true,
      intents: [{ source: 'mcp' }],
    });
    expect(await findAll(context.store, { from: 'scope_check' })).toMatchObject([
      { task_id: 'holds', session_id: 'two', files_unexpected: ['stray.txt'], is_compliant: false },
    ]);
  });

  it('is checked a day later where the agent never reported its end', async () => {
    const box = enrolled();
    const agent = claude(box);
    await declare(box, agent, 'renewals', ['renew.py']);
    await agent.write('holds.py', 'HOLDS = 3\n');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * 86_400_000 });
    onTestFinished(() => void vi.useRealTimers());
    const { context } = (await captured(box)).project;
    expect(await findAll(context.store, { from: 'scope_check' })).toMatchObject([{ files_unexpected: ['holds.py'] }]);
  });

  it('meets the edits of a session that COT_TASK_ID files under another name', async () => {
    const box = enrolled();
    const agent = claude(box, { env: { COT_TASK_ID: 'LIB-4' } });
    await declare(box, agent, 'renewals', ['renew.py']);
    await (await agent.begin('mcp__throughline__task_start', { task_id: 'holds', files: ['holds.py'] }))([]);
    await agent.write('renew.py', 'RENEWALS = 2\n');
    await agent.write('holds.py', 'HOLDS = 3\n');
    const { context } = (await captured(box)).project;
    const scope = await taskScope(context, 'LIB-4');
    expect([scope.files_intended.toSorted(), scope.is_compliant]).toEqual([['holds.py', 'renew.py'], true]);
  });
});

describe('the advisory warning', () => {
  it('is printed only where it was asked for and the agent strays', async () => {
    const box = enrolled();
    await box.ok(['task', 'start', 'LIB-5', '--files', 'renew.py']);
    const [warned, unwarned] = [claude(box, { env: { COT_SCOPE_WARN: 'true' } }), claude(box, { session: 'other' })];
    await warned.prompt('Add renewals');
    expect(await warned.write('renew.py', 'RENEWALS = 2\n')).toBe('');
    expect(await unwarned.write('holds.py', 'HOLDS = 3\n')).toBe('');
    expect(JSON.parse(await warned.shell('uname > stray.txt')).hookSpecificOutput).toEqual({
      hookEventName: 'PostToolUse',
      additionalContext: expect.stringMatching(/"stray.txt" is outside .*"LIB-5"/),
    });
  });
});
