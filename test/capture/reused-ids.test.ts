import { join } from 'node:path';
import { runImport } from '@throughline/runtime/import';
import { expect, it } from 'vitest';
import { promptsBehind } from '../import/agents.ts';
import { captured, claude, enrolled, hook } from './agent.ts';

it.each(['once', 'anew', 'on'])(
  "gives a command's changes to its own step where calls share an id, reading %s",
  async (reading) => {
    const box = enrolled();
    const project = await box.open();
    for (const [session, names] of [
      ['s1', ['a']],
      ['s2', ['b', 'c']],
    ]) {
      const agent = claude(box, { session, callId: 'call_0' });
      for (const name of names) {
        await agent.prompt(`Note ${name}`);
        await agent.shell(`uname > ${name}.txt`);
        if (reading !== 'once') await captured(box, reading === 'on' ? { project } : {});
      }
      await agent.stop();
      await runImport(project, { paths: [agent.transcript] });
    }
    const all = await captured(box);
    expect(promptsBehind(all)).toEqual(['a.txt: Note a', 'b.txt: Note b', 'c.txt: Note c']);
    expect(all.traces.map(({ files_actual }) => files_actual)).toEqual([['a.txt'], [], ['b.txt'], ['c.txt'], []]);
  },
);

it("keeps each call and only the person's words where hooks are all there is", async () => {
  const box = enrolled();
  const send = (session_id, hook_event_name, more) =>
    hook(box, { session_id, hook_event_name, cwd: box.root, turn_id: 't', ...more });
  for (const [session, request] of [
    ['s1', 'Add tax'],
    ['s2', 'Add tips'],
    ['s2', 'Add fees'],
  ]) {
    await send(session, 'UserPromptSubmit', {
      prompt: `# Context from my IDE setup:\nsecret.ts\n## My request:\n${request}`,
    });
    if (session === 's1')
      await send(session, 'UserPromptSubmit', { prompt: '<subagent_notification>{}</subagent_notification>' });
    const command = `*** Begin Patch\n*** Add File: ${join(box.root, 'cart.ts')}\n+// ${request}\n*** End Patch`;
    await send(session, 'PostToolUse', { tool_name: 'apply_patch', tool_use_id: 'call_0', tool_input: { command } });
  }
  expect(promptsBehind(await captured(box))).toEqual(['cart.ts: Add tax', 'cart.ts: Add tips', 'cart.ts: Add fees']);
});
