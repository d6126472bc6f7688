import { canonicalJson, type Json } from '@throughline/core/records';
import { type Addition, MCP_SERVER } from './installer.ts';
import { expectShape, type JsonFile, parseSettings, valueAt, withoutValue, withValue } from './json-text.ts';

/** A value that the user has set stands, whatever it is. */
export function jsonSetting(what: Addition['what'], file: JsonFile, path: string[], value: Json): Addition {
  const current = (text: string): Json | undefined => {
    const settings = parseSettings(text, file.comments);
    expectShape(settings, path.slice(0, -1), 'an object');
    return valueAt(settings, path);
  };
  return {
    what,
    file: file.path,
    add: (text) => (current(text) === undefined ? withValue(text, path, value) : text),
    remove: (text) => (canonicalJson(current(text)) === canonicalJson(value) ? withoutValue(text, path) : text),
  };
}

export function jsonMcpServer(file: JsonFile): Addition {
  return jsonSetting('MCP server', file, ['mcpServers', 'throughline'], MCP_SERVER);
}

/** For a file that must have a key such as `version`. Once that is all it holds, it goes. */
export function withHeading(plain: Addition, key: string, value: Json): Addition {
  return {
    ...plain,
    add: (text) => plain.add(key in parseSettings(text, true) ? text : withValue(text, [key], value)),
    remove(text) {
      const rest = plain.remove(text);
      return rest !== text && Object.keys(parseSettings(rest, true)).join() === key ? '' : rest;
    },
  };
}
