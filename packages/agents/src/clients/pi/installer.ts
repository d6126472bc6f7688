import { dirname, join } from 'node:path';
import { type Installer, type Machine, MCP_SERVER, TOP_FOLDER_ONLY } from '../../install/installer.ts';
import { jsonSetting } from '../../install/json-additions.ts';
import { peekSettings } from '../../install/json-text.ts';
import { pluginFile } from '../../install/plugin.ts';
import { agentFolder } from './transcripts.ts';

const TRUST = 'Start `pi` here and trust the folder.';

const EXTENSION = `const SHELL = /^(bash|powershell)$/;
const HEARD = /^(bash|powershell|write|edit|mcp__throughline__.*)$/;

export default function throughline(pi) {
  const existed = new Map();
  const tell = (moment, { cwd, sessionManager }, more) =>
    send({ moment, cwd, session: sessionManager.getSessionId(), transcript: sessionManager.getSessionFile(), ...more });
  const on = (name, handler) => pi.on(name, safely(handler));

  for (const [name, moment] of [
    ['session_start', 'start'],
    ['before_agent_start', 'prompt'],
    ['agent_end', 'turn-end'],
    ['session_shutdown', 'end'],
  ])
    on(name, async (event, context) => {
      await tell(moment, context, { text: event.prompt });
    });

  on('tool_call', async ({ toolCallId: id, toolName: name, input }, context) => {
    if (name === 'write') existed.set(id, existsSync(resolve(context.cwd, input.path.replace(/^@/, ''))));
    if (SHELL.test(name)) await tell('before', context, { call: { id, name, input } });
  });

  on('tool_result', async ({ toolCallId: id, toolName: name, input, content, details, isError }, context) => {
    if (!HEARD.test(name)) return;
    const response = { content, details, existed: existed.get(id) };
    existed.delete(id);
    const warning = await tell('after', context, { call: { id, name, input, response, failed: isError } });
    if (warning) return { content: [{ type: 'text', text: warning }, ...content] };
  });
}
`;
const IMPORTS = ["import { existsSync } from 'node:fs';", "import { resolve } from 'node:path';"];

export const piInstaller: Installer = {
  signs: { inProject: ['.pi'], executable: 'pi' },
  additions: () => [
    pluginFile('.pi/extensions/throughline.js', 'pi', 'project', EXTENSION, IMPORTS),
    // By default a server's tools are reached only from scripts.
    jsonSetting('MCP server', { path: '.pi/mcp.json' }, ['mcpServers', 'throughline'], {
      ...MCP_SERVER,
      exposure: 'direct',
    }),
  ],
  userFolder: agentFolder,
  userAdditions: () => [pluginFile('extensions/throughline.js', 'pi', 'user', EXTENSION, IMPORTS)],
  notes: (_machine, level) =>
    level === 'project' ? ['Pi loads the extension only in a trusted folder.', TOP_FOLDER_ONLY] : [],
  reasoningAdvice: 'Pi records thinking unless its level is off. Choose a thinking model, and a level with --thinking.',
  problems: (machine, levels) =>
    levels.includes('user') || isTrusted(machine)
      ? []
      : [
          {
            severity: 'warning',
            message: 'This folder is not listed as trusted, so the extension may not load.',
            fix: TRUST,
          },
        ],
};

/** The nearest folder with a decision decides. */
function isTrusted(machine: Machine): boolean {
  const own = agentFolder(machine);
  const decisions = peekSettings(join(own, 'trust.json'));
  for (let folder = machine.root; ; folder = dirname(folder)) {
    const decision = decisions[folder];
    if (typeof decision === 'boolean') return decision;
    if (dirname(folder) === folder) return peekSettings(join(own, 'settings.json')).defaultProjectTrust === 'always';
  }
}
