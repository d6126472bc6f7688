import { loadSettings, SETTINGS } from '@throughline/runtime/settings';
import { expect, test } from 'vitest';
import { sandbox } from '../kit/index.ts';

const AGENTS = ['--agent', 'codex,gemini'];
const RELEASED = {
  '.codex/config.toml':
    '[mcp_servers.throughline]\ncommand = "throughline"\nargs = ["mcp"]\nenv_vars = ["COT_TASK_ID", "COT_STORE"]\n',
  '.gemini/settings.json': '{ "mcpServers": { "throughline": { "command": "throughline", "args": ["mcp"] } } }\n',
};

test.each([
  ['a new project', {}],
  ['one that the first release set up', RELEASED],
])('in %s, the MCP server is handed each setting by name', async (_what, files) => {
  const box = sandbox({ COT_ELASTICSEARCH_PASSWORD: 'tangerine' });
  box.write(files);
  await box.ok(['init', ...AGENTS]);
  const [codex, gemini] = Object.keys(RELEASED).map(box.read);
  const passedOn = JSON.parse(/^env_vars = (.*)/m.exec(codex)[1]);
  expect(passedOn).toEqual(expect.arrayContaining(Object.values(SETTINGS).map(({ variable }) => variable)));
  expect(JSON.parse(gemini).mcpServers.throughline.env).toMatchObject({
    COT_ELASTICSEARCH_URL: '$COT_ELASTICSEARCH_URL',
    COT_ELASTICSEARCH_API_KEY: '$COT_ELASTICSEARCH_API_KEY',
    COT_ELASTICSEARCH_PASSWORD: '$COT_ELASTICSEARCH_PASSWORD',
  });
  expect(codex + gemini).not.toContain('tangerine');

  await box.ok(['init', ...AGENTS]);
  expect(Object.keys(RELEASED).map(box.read)).toEqual([codex, gemini]);
  await box.ok(['init', '--remove', ...AGENTS]);
  expect(box.git('status', '--porcelain')).toBe('');
});

test("the first release's server is removed as it stands", async () => {
  const box = sandbox();
  box.write(RELEASED);
  await box.ok(['init', '--remove', ...AGENTS]);
  expect(box.git('status', '--porcelain')).toBe('');
});

test('a variable that is handed on as its own name is not set', () => {
  const { root } = sandbox();
  const env = { COT_ELASTICSEARCH_URL: '$COT_ELASTICSEARCH_URL', COT_ELASTICSEARCH_PASSWORD: '$other' };
  expect(loadSettings(root, env)).toMatchObject({ elasticsearchUrl: null, elasticsearchPassword: '$other' });
});
