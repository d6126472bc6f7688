import { readFileSync } from 'node:fs';
import { isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

export interface JsonFile {
  path: string;
  /** Whether its client allows comments. */
  comments?: boolean;
}

export function parseSettings(text: string, comments = false): JsonObject {
  if (text.trim() === '') return {};
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { disallowComments: !comments });
  const [error] = errors;
  if (error) {
    const what = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, ' $&');
    throw new Error(`line ${text.slice(0, error.offset).split('\n').length}: ${what.toLowerCase()}`);
  }
  if (!isJsonObject(value)) throw new Error('it must hold one JSON object');
  return value;
}

/** For a look at settings that aren't ours to change. A missing or broken file says nothing. */
export function peekSettings(path: string): JsonObject {
  try {
    return parseSettings(decodeText(readFileSync(path)), true);
  } catch {
    return {};
  }
}

export function valueAt(value: Json | undefined, path: JSONPath): Json | undefined {
  return path.reduce<Json | undefined>(
    (parent, key) => (typeof parent === 'object' && parent !== null ? (parent as JsonObject)[key] : undefined),
    value,
  );
}

/** Sets or, with `undefined`, removes one value, and leaves the layout and comments around it alone. */
export function withValue(text: string, path: JSONPath, value: Json | undefined): string {
  const source = text.trim() === '' ? '{}\n' : text;
  const indent = /^[ \t]+(?=")/m.exec(source)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: '\n' };
  return applyEdits(source, modify(source, path, value, { formattingOptions }));
}

/** Removes a value, and each container that this leaves empty. */
export function withoutValue(text: string, path: JSONPath): string {
  const rest = withValue(text, path, undefined);
  const parent = path.slice(0, -1);
  const left = valueAt(parseSettings(rest, true), parent);
  if (Object.keys(left ?? {}).length > 0) return rest;
  if (parent.length > 0) return withoutValue(rest, parent);
  return /^\s*\{\s*\}\s*$/.test(rest) ? '' : rest;
}

export function expectShape(settings: JsonObject, path: string[], shape: 'an object' | 'a list'): void {
  const value = valueAt(settings, path);
  if (value !== undefined && !(shape === 'a list' ? Array.isArray(value) : isJsonObject(value)))
    throw new Error(`"${path.join('.')}" must be ${shape}`);
}
