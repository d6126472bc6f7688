import { isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import { type Addition, MCP_SERVER } from '../../install/installer.ts';
import { jsonSetting } from '../../install/json-additions.ts';
import { type JsonFile, parseSettings, valueAt, withValue } from '../../install/json-text.ts';

const SERVER = ['mcpServers', 'throughline'];
/** Gemini CLI keeps from an MCP server what looks like a credential, or an address with one, unless `env` names it. */
const WITHHELD = /TOKEN|SECRET|PASSW|KEY|AUTH|CRED|PRIVATE|CERT|URL$/;

/** Settings hold the variables' names, never their values. A server that another release wrote gets those it lacks. */
export function mcpServer(file: JsonFile, variables: readonly string[]): Addition {
  const names = variables.filter((name) => WITHHELD.test(name));
  const server = (env: JsonObject | null): Addition =>
    jsonSetting('MCP server', file, SERVER, { ...MCP_SERVER, ...(env && { env }) });
  const held = (text: string, key: string): Json | undefined =>
    valueAt(parseSettings(text, file.comments), [...SERVER, key]);
  const current = server(referencesTo(names));
  return {
    ...current,
    add(original) {
      let text = current.add(original);
      const env = held(text, 'env') ?? {};
      if (held(text, 'command') !== MCP_SERVER.command || !isJsonObject(env)) return text;
      for (const name of names) if (!(name in env)) text = withValue(text, [...SERVER, 'env', name], `$${name}`);
      return text;
    },
    remove(text) {
      const env = held(text, 'env');
      return server(isJsonObject(env) ? referencesTo(Object.keys(env)) : null).remove(text);
    },
  };
}

function referencesTo(names: readonly string[]): JsonObject {
  return Object.fromEntries(names.map((name) => [name, `$${name}`]));
}
