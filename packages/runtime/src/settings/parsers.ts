import { ARTIFACT_TYPES, type ArtifactType, isJsonObject } from '@throughline/core/records';

/** Takes a variable's text or a JSON value. It throws what was expected, in words that follow "must be". */
export type Parser<T> = (value: unknown) => T;

function expected(what: string): never {
  throw new Error(what);
}

export const text: Parser<string> = (value) => (typeof value === 'string' ? value.trim() : expected('text'));

export const toggle: Parser<boolean> = (value) => {
  const word = String(value).trim().toLowerCase();
  if (['true', '1', 'yes', 'on'].includes(word)) return true;
  return ['false', '0', 'no', 'off'].includes(word) ? false : expected('true or false');
};

export function integer(min: number, max: number): Parser<number> {
  return (value) => {
    const number = /^\s*\d+\s*$/.test(String(value)) ? Number(value) : Number.NaN;
    return number >= min && number <= max ? number : expected(`a whole number from ${min} to ${max}`);
  };
}

export function oneOf<const T extends string>(...choices: readonly T[]): Parser<T> {
  return (value) =>
    choices.find((choice) => choice === String(value).trim().toLowerCase()) ?? expected(`one of ${choices.join(', ')}`);
}

export function url(...schemes: string[]): Parser<string> {
  return (value) => {
    const address = text(value);
    const fits = URL.canParse(address) && schemes.includes(new URL(address).protocol.slice(0, -1));
    return fits
      ? address.replace(/\/+$/, '')
      : expected(`a URL that starts with ${schemes.map((s) => `${s}://`).join(' or ')}`);
  };
}

export const issueUrl: Parser<string> = (value) =>
  /^https?:\/\/\S*\{id\}\S*$/.test(text(value))
    ? text(value)
    : expected('a URL with {id} in it, such as https://tracker.example/browse/{id}');

/** A name that can stand in an index name. */
export const slug: Parser<string> = (value) =>
  /^[a-z0-9][a-z0-9_-]{0,63}$/.test(text(value))
    ? text(value)
    : expected('up to 64 lower-case letters, digits, "-" and "_", starting with a letter or digit');

export const pattern: Parser<string> = (value) => {
  try {
    if (typeof value === 'string' && !new RegExp(value).test('')) return value;
  } catch {}
  return expected('a regular expression that does not match empty text');
};

function parsedJson(value: unknown, what: string): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return expected(what);
  }
}

/** A JSON array or, in a variable, items with commas between them. */
export function list<T>(item: Parser<T>): Parser<T[]> {
  return (value) => {
    if (typeof value === 'string' && !/^\s*\[\s*["\]]/.test(value))
      return value
        .split(/,(?![^{]*})/)
        .filter((part) => part.trim())
        .map(item);
    const items = parsedJson(value, 'a JSON list');
    return Array.isArray(items) ? items.map(item) : expected('a list');
  };
}

export const typesByGlob: Parser<Record<string, ArtifactType>> = (value) => {
  const what = 'an object such as {"docs/rfc/**": "design"}';
  const map = parsedJson(value, what);
  if (!isJsonObject(map)) return expected(what);
  const type = oneOf(...ARTIFACT_TYPES.filter((name) => name !== 'request'));
  return Object.fromEntries(Object.entries(map).map(([glob, name]) => [glob, type(name)]));
};
