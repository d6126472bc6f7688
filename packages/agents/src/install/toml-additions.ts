import { readFileSync } from 'node:fs';
import { messageOf } from '@throughline/core/errors';
import type { JsonObject } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { parse, TomlError } from 'smol-toml';
import type { Addition } from './installer.ts';
import { valueAt } from './json-text.ts';

function parseToml(text: string): JsonObject {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' }) as JsonObject;
  } catch (error) {
    const reason = messageOf(error).split('\n')[0]?.replace('Invalid TOML document: ', '');
    throw new Error(error instanceof TomlError ? `line ${error.line}: ${reason}` : reason);
  }
}

/** For a look at settings that aren't ours to change. A missing or broken file says nothing. */
export function peekToml(path: string): JsonObject {
  try {
    return parseToml(decodeText(readFileSync(path)));
  } catch {
    return {};
  }
}

/** Adds `lines`, which define `path`, as text: no TOML library writes a file back with its comments. */
export function tomlSetting(what: Addition['what'], file: string, path: string[], lines: string): Addition {
  const isTable = lines.startsWith('[');
  return {
    what,
    file,
    add(text) {
      if (valueAt(parseToml(text), path) !== undefined) return text;
      // A top-level key must come before the first table.
      const merged = isTable ? `${text.trim() && `${text.trimEnd()}\n\n`}${lines}\n` : `${lines}\n${text}`;
      try {
        parseToml(merged);
      } catch {
        throw new Error(
          `"${path[0]}" is written inline, so nothing can be added to it. Write it as [${path[0]}.NAME] tables`,
        );
      }
      return merged;
    },
    remove(text) {
      parseToml(text);
      const at = `\n${text}`.indexOf(`\n${lines}\n`);
      const [before, after] = [text.slice(0, at), text.slice(at + lines.length + 1)];
      // Keys that the user added to our table would fall into the table above.
      const extended = isTable && /^[^[]/.test(after.replace(/^[ \t]*#.*$/gm, '').trim());
      return at < 0 || extended ? text : before.replace(/\n\n$/, '\n') + after;
    },
  };
}
