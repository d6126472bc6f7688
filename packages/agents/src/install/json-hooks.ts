import { isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import type { JSONPath } from 'jsonc-parser';
import { isOurCommand, isReleasedCommand } from './command.ts';
import type { Addition } from './installer.ts';
import { expectShape, type JsonFile, parseSettings, valueAt, withoutValue, withValue } from './json-text.ts';

/** Entries as Claude Code nests them, from a matcher for each event. Null matches everything. */
export function nestedHooks(matchers: Record<string, string | null>, hook: (event: string) => JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(matchers).map(([event, matcher]) => [
      event,
      { ...(matcher ? { matcher } : {}), hooks: [{ type: 'command', ...hook(event) }] },
    ]),
  );
}

/**
 * One entry for each event, after the user's own: Codex keeps its trust in a hook by its position. `outdated` are
 * values besides its commands that an earlier release wrote.
 */
export function jsonHooks(file: JsonFile, entries: JsonObject, outdated: readonly Json[] = []): Addition {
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
    update(original) {
      let text = original;
      const settings = parseSettings(text, file.comments);
      for (const path of ourHooks(settings)) {
        const held = valueAt(settings, path) as JsonObject;
        const entry = entries[String(path[1])];
        if (!entry || !isReleasedCommand(held.command ?? held.bash)) continue;
        for (const [key, value] of Object.entries(valueAt(entry, ['hooks', 0]) ?? entry)) {
          const was = held[key];
          const stale =
            was === undefined ? key.startsWith('command') : isReleasedCommand(was) || outdated.includes(was);
          if (stale && was !== value) text = withValue(text, [...path, key], value);
        }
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
