import { MAX_ID_LENGTH } from '@throughline/core/append';
import { isJsonObject, type Json, type JsonObject } from '@throughline/core/records';
import { cutVisibly, parseTime } from '@throughline/core/text';
import { Unreadable } from './json.ts';

const MAX_TEXT_LENGTH = 10_000;

function folded(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Lower case with underscores, so `CHANGES REQUIRED.` and `changes-required` are one word. */
export function asWord(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .replace(/[.!]$/, '')
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

function asText(value: Json | undefined): string | null {
  const text = typeof value === 'string' ? value.trim() : typeof value === 'number' ? String(value) : '';
  return text === '' ? null : text;
}

/**
 * An object that a model or a script wrote. Each getter takes the names that the field goes by, in any letter case,
 * and gives null for a value that is absent or of another kind.
 */
export class Fields {
  readonly raw: JsonObject;
  private byFoldedName: Map<string, Json> | undefined;

  constructor(value: Json | undefined) {
    this.raw = isJsonObject(value) ? value : {};
  }

  static require(value: Json | undefined): Fields {
    if (!isJsonObject(value)) throw new Unreadable('It is not a JSON object.');
    return new Fields(value);
  }

  get(...names: string[]): Json | undefined {
    for (const name of names) {
      if (Object.hasOwn(this.raw, name)) {
        if (this.raw[name] !== null) return this.raw[name];
        continue;
      }
      this.byFoldedName ??= new Map(Object.entries(this.raw).map(([key, value]) => [folded(key), value]));
      const value = this.byFoldedName.get(folded(name)) ?? undefined;
      if (value !== undefined) return value;
    }
    return undefined;
  }

  has(...names: string[]): boolean {
    return this.get(...names) !== undefined;
  }

  keys(): string[] {
    return Object.keys(this.raw);
  }

  /** In full. */
  words(...names: string[]): string | null {
    return asText(this.get(...names));
  }

  /** Cut at a space, since half of a secret would no longer be redacted. */
  text(...names: string[]): string | null {
    const text = this.words(...names);
    if (text === null || text.length <= MAX_TEXT_LENGTH) return text;
    const kept = text.slice(0, MAX_TEXT_LENGTH).split(/\s+/).slice(0, -1).join(' ');
    return `${cutVisibly(kept, MAX_TEXT_LENGTH)}… [cut]`;
  }

  id(...names: string[]): string | null {
    const id = this.words(...names);
    if (id !== null && id.length > MAX_ID_LENGTH)
      throw new Unreadable(`Its ${names[0]} is longer than ${MAX_ID_LENGTH} characters.`);
    return id?.normalize('NFC') ?? null;
  }

  word(...names: string[]): string | null {
    const text = this.text(...names);
    return text && asWord(text);
  }

  /** Also from text such as "95.2%" or "142s". */
  number(...names: string[]): number | null {
    const value = this.get(...names);
    if (typeof value === 'number') return Number.isFinite(value) ? value : null;
    const digits =
      typeof value === 'string' ? /^(-?\d{1,15}(?:\.\d{1,17})?) ?[%s]?$/.exec(value.trim())?.[1] : undefined;
    return digits === undefined ? null : Number(digits);
  }

  boolean(...names: string[]): boolean | null {
    const value = this.get(...names);
    if (typeof value === 'boolean') return value;
    const word = this.word(...names);
    return word === 'true' || word === 'yes' ? true : word === 'false' || word === 'no' ? false : null;
  }

  time(...names: string[]): string | null {
    return parseTime(this.get(...names));
  }

  object(...names: string[]): Fields {
    return new Fields(this.get(...names));
  }

  /** A lone value counts as a list of one. */
  list(...names: string[]): Json[] {
    const value = this.get(...names);
    return value === undefined ? [] : Array.isArray(value) ? value : [value];
  }

  objects(...names: string[]): Fields[] {
    return this.list(...names)
      .filter(isJsonObject)
      .map((item) => new Fields(item));
  }

  texts(...names: string[]): string[] {
    return this.list(...names).flatMap((item) => new Fields({ item }).text('item') ?? []);
  }
}

export function required<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Unreadable(`It has no valid ${what}.`);
  return value;
}
