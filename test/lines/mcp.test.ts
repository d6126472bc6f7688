import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { BIN } from '../kit/index.ts';
import { block, story } from './story.ts';

test('an agent declares a scope, asks why, and ends its task, and long answers are cut', async () => {
  const { box, edit, step } = await story();
  const agent = new Client({ name: 'test', version: '1' });
  await agent.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd: box.root, env: box.env }),
  );
  onTestFinished(() => agent.close());
  const call = async (name, args) => JSON.parse((await agent.callTool({ name, arguments: args })).content[0].text);

  await edit('a', 'cart.ts', block('tax'), { task_id: 'EARLIER', prompt: 'Add tax. '.repeat(10_000) });
  const why = await call('why', { path: 'cart.ts', line: 2 });
  expect(why).toMatchObject({
    revision: { source_agent_id: 'a' },
    trace: { prompt: expect.stringContaining('[cut from') },
  });

  const task = { task_id: 'CART-1' };
  expect(await call('task_start', { ...task, files: ['./cart.ts'], reason: 'Only the total' })).toMatchObject({
    files: ['cart.ts'],
  });
  await step('a', {}, { artifact_path: 'stray.ts', created_at: new Date().toISOString() });
  const report = await call('task_end', task);
  expect(report).toMatchObject({
    verdict: 'strayed',
    files_unexpected: ['stray.ts'],
    intents: [{ source: 'mcp', words: 'Only the total' }],
  });
  expect(await call('scope', task)).toEqual(report);
  expect((await agent.callTool({ name: 'scope', arguments: { task_id: 'none' } })).isError).toBe(true);
});
