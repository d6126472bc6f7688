import { type Addition, MCP_SERVER } from '../../install/installer.ts';
import { tomlSetting } from '../../install/toml-additions.ts';

/** The list in our table, while it is still written as we write it. */
const PASSED_ON = /(?<=^\[mcp_servers\.throughline\]\n(?:\w.*\n)*env_vars = )\[(?:"\w+"(?:, )?)*\]$/m;

/** Codex hands an MCP server only the variables that are named. A list that another release wrote is added to. */
export function mcpServer(file: string, variables: readonly string[]): Addition {
  const table = (env_vars: readonly string[]): Addition => {
    const lines = Object.entries({ ...MCP_SERVER, env_vars }).map(([key, value]) => `${key} = ${toml(value)}`);
    const text = ['[mcp_servers.throughline]', ...lines].join('\n');
    return tomlSetting('MCP server', file, ['mcp_servers', 'throughline'], text);
  };
  const current = table(variables);
  return {
    ...current,
    add: (text) => current.add(text).replace(PASSED_ON, (list) => toml([...new Set([...namesIn(list), ...variables])])),
    remove: (text) => table(namesIn(PASSED_ON.exec(text)?.[0] ?? '')).remove(text),
  };
}

function toml(value: string | readonly string[]): string {
  return JSON.stringify(value).replaceAll(',', ', ');
}

function namesIn(list: string): string[] {
  return list.match(/\w+/g) ?? [];
}
