import { join } from 'node:path';
import { type Installer, MCP_SERVER } from '../../install/installer.ts';
import { jsonSetting, withHeading } from '../../install/json-additions.ts';
import { pluginFile } from '../../install/plugin.ts';

const PLUGIN = `const HEARD = /^(bash|write|edit|multiedit|apply_patch|patch|throughline_.*)$/;

export const Throughline = async ({ client, directory: cwd }) => {
  const parents = new Map();
  const sessions = new Set();
  const sending = new Set();

  async function rootOf(id) {
    if (!parents.has(id)) {
      const { data } = await client.session.get({ path: { id }, signal: AbortSignal.timeout(2_000) });
      parents.set(id, data.parentID);
    }
    return parents.get(id) ? rootOf(parents.get(id)) : id;
  }

  async function tell(id, moment, more) {
    const session = await rootOf(id);
    if (session === id) sessions.add(id);
    else if (moment === 'prompt') return;
    else if (moment === 'turn-end') moment = 'subagent-end';
    return send({ moment, cwd, session, subagent: session === id ? null : id, ...more });
  }

  return {
    // The client doesn't wait for this one, so \`dispose\` does.
    event: safely(({ event: { type, properties } }) => {
      if (type === 'session.created') parents.set(properties.info.id, properties.info.parentID);
      if (type !== 'session.idle') return;
      const sent = safely(tell)(properties.sessionID, 'turn-end').then(() => sending.delete(sent));
      sending.add(sent);
    }),
    'chat.message': safely(async ({ sessionID }, { parts }) => {
      const words = parts.filter(({ type, synthetic }) => type === 'text' && !synthetic);
      await tell(sessionID, 'prompt', { text: words.map(({ text }) => text).join('\\n') });
    }),
    'tool.execute.before': safely(async ({ tool: name, sessionID, callID: id }, { args: input }) => {
      if (name === 'bash') await tell(sessionID, 'before', { call: { id, name, input } });
    }),
    'tool.execute.after': safely(async ({ tool: name, sessionID, callID: id, args: input }, response) => {
      if (!HEARD.test(name)) return;
      const warning = await tell(sessionID, 'after', { call: { id, name, input, response } });
      if (warning && typeof response.output === 'string') response.output += \`\\n\\n\${warning}\`;
    }),
    dispose: safely(async () => {
      await Promise.all(sending);
      await Promise.all([...sessions].map((id) => tell(id, 'end')));
    }),
  };
};
`;

const SERVER = { type: 'local', command: [MCP_SERVER.command, ...MCP_SERVER.args] };

const isOn = (value = ''): boolean => /^(?:true|1)$/i.test(value);

export const opencodeInstaller: Installer = {
  signs: { inProject: ['.opencode', 'opencode.json', 'opencode.jsonc'], executable: 'opencode' },
  additions: () => [
    pluginFile('.opencode/plugins/throughline.js', 'opencode', 'project', PLUGIN, []),
    // It would add the schema's address itself, and the file would no longer be as `init` left it.
    withHeading(
      jsonSetting('MCP server', { path: '.opencode/opencode.json', comments: true }, ['mcp', 'throughline'], SERVER),
      '$schema',
      'https://opencode.ai/config.json',
    ),
  ],
  userFolder: ({ home, env }) => join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode'),
  userAdditions: () => [pluginFile('plugins/throughline.js', 'opencode', 'user', PLUGIN, [])],
  notes: () => [
    'Once there is a plugin, OpenCode installs its plugin kit with npm at its next start, and waits for that.',
  ],
  reasoningAdvice: 'OpenCode records reasoning only where it asks for it. Choose a thinking variant of the model.',
  problems: ({ env }, levels) =>
    isOn(env.OPENCODE_PURE) || (isOn(env.OPENCODE_DISABLE_PROJECT_CONFIG) && !levels.includes('user'))
      ? [
          {
            severity: 'error',
            message: 'Plugins are turned off.',
            fix: 'Unset OPENCODE_PURE and OPENCODE_DISABLE_PROJECT_CONFIG.',
          },
        ]
      : [],
};
