import { canonicalJson, isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import type { JSONPath } from 'jsonc-parser';
import { type Addition, isOurCommand, MCP_SERVER } from './installer.ts';
import { type JsonFile, parseSettings, valueAt, withoutValue, withValue } from './json-text.ts';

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

/** Entries as Claude Code nests them, from a matcher for each event. Null matches everything. */
export function nestedHooks(matchers: Record<string, string | null>, hook: (event: string) => JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(matchers).map(([event, matcher]) => [
      event,
      { ...(matcher ? { matcher } : {}), hooks: [{ type: 'command', ...hook(event) }] },
    ]),
  );
}

/** One entry for each event, after the user's own: Codex keeps its trust in a hook by its position. */
export function jsonHooks(file: JsonFile, entries: JsonObject): Addition {
  return {
    what: 'hooks',
    file: file.path,
    add(original) {
      let text = original;
      for (const [event, entry] of Object.entries(entries)) {
        const settings = parseSettings(text, file.comments);
        expectShape(settings, ['hooks'], 'an object');
        expectShape(settings, ['hooks', event], 'a list');
        if (!ourHooks(settings).some((path) => path[1] === event)) text = withValue(text, ['hooks', event, -1], entry);
      }
      return text;
    },
    remove(original) {
      for (let text = original; ; ) {
        const settings = parseSettings(text, file.comments);
        const path = ourHooks(settings).at(-1);
        if (!path) return text;
        const siblings = valueAt(settings, path.slice(0, -1)) as Json[];
        text = withoutValue(text, siblings.length === 1 ? path.slice(0, 3) : path);
      }
    },
  };
}

/** Where our commands are: `hooks.EVENT[i].hooks[j]`, or in flat lists `hooks.EVENT[i]`. */
export function ourHooks(settings: JsonObject): JSONPath[] {
  const items = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
  const ours = (hook: Json): boolean => isOurCommand(valueAt(hook, ['command']) ?? valueAt(hook, ['bash']));
  return Object.entries(isJsonObject(settings.hooks) ? settings.hooks : {}).flatMap(([event, entries]) =>
    items(entries).flatMap((entry, i): JSONPath[] =>
      ours(entry)
        ? [['hooks', event, i]]
        : items(valueAt(entry, ['hooks'])).flatMap((hook, j) => (ours(hook) ? [['hooks', event, i, 'hooks', j]] : [])),
    ),
  );
}

function expectShape(settings: JsonObject, path: string[], shape: 'an object' | 'a list'): void {
  const value = valueAt(settings, path);
  if (value !== undefined && !(shape === 'a list' ? Array.isArray(value) : isJsonObject(value)))
    throw new Error(`"${path.join('.')}" must be ${shape}`);
}
