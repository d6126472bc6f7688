import { isJsonObject, type JsonObject } from '@throughline/core/records';
import { parseTime } from '@throughline/core/text';

// Transcripts have no schema and change with each release, so a field of the wrong type reads as missing.

const NOTHING: JsonObject = Object.freeze({});
const MAX_NAME_LENGTH = 200;
const STORED_TIME = /^20\d\d-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

export function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : NOTHING;
}

export function objectsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function textOf(value: unknown): string | null {
  return typeof value === 'string' && value !== '' ? value : null;
}

/** An id, a branch or a model: short, and not blank. */
export function nameOf(value: unknown): string | null {
  return typeof value === 'string' && value.length <= MAX_NAME_LENGTH && value.trim() !== '' ? value : null;
}

export function countOf(value: unknown): number | null {
  const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  return typeof count === 'number' && Number.isInteger(count) && count >= 0 && count < 2 ** 31 ? count : null;
}

export function timeOf(value: unknown): string | null {
  return typeof value === 'string' && STORED_TIME.test(value) ? value : parseTime(value);
}

export function millisecondsBetween(start: string | null, end: string | null): number | null {
  return start && end ? countOf(Date.parse(end) - Date.parse(start)) : null;
}

/** The texts of a message whose content is a string or a list of parts. */
export function partsOf(content: unknown): string[] {
  if (!Array.isArray(content)) return typeof content === 'string' ? [content] : [];
  return content.flatMap((part) => textOf(part) ?? textOf(objectOf(part).text) ?? []);
}

/** Null where nothing but space is left. */
export function paragraphs(texts: readonly (string | null)[]): string | null {
  return (
    texts
      .map((text) => text?.trim())
      .filter(Boolean)
      .join('\n\n') || null
  );
}

/** The text without the named elements, which clients wrap around what they add to a prompt. */
export function withoutElements(text: string, names: readonly string[]): string {
  if (!text.includes('<')) return text;
  let rest = text;
  for (const name of names) {
    let kept = '';
    let from = 0;
    for (let start = rest.indexOf(`<${name}>`); start >= 0; start = rest.indexOf(`<${name}>`, from)) {
      const end = rest.indexOf(`</${name}>`, start);
      if (end < 0) break;
      kept += rest.slice(from, start);
      from = end + name.length + 3;
    }
    rest = kept + rest.slice(from);
  }
  return rest;
}
