import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { BIN } from '../kit/index.ts';

/** An MCP client of the real command, for the current test. */
export async function connect(box) {
  const agent = new Client({ name: 'test', version: '1' });
  await agent.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], cwd: box.root, env: box.env }),
  );
  onTestFinished(() => agent.close());
  const raw = (name, args) => agent.callTool({ name, arguments: args });
  return { agent, raw, call: async (name, args) => JSON.parse((await raw(name, args)).content[0].text) };
}
