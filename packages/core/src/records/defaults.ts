import { canonicalJson } from './json.ts';
import { type AnyBody, kindOf, type RecordKind } from './kinds.ts';

/** Gives a body the fields that were added since it was written. It is changed in place. */
export function fillDefaults<B extends object>(kind: RecordKind, body: B): B {
  const defaults = kindOf(kind).addedLater();
  for (const field in defaults) if ((body as AnyBody)[field] === undefined) (body as AnyBody)[field] = defaults[field];
  return body;
}

/** A body as it is digested and sent. One that uses no later field is then the same in every release. */
export function withoutDefaults(kind: RecordKind, body: object): AnyBody {
  const source = body as AnyBody;
  const unused = unusedFields(kind, source);
  if (unused.length === 0) return source;
  const kept: AnyBody = {};
  for (const field in source) if (!unused.includes(field)) kept[field] = source[field];
  return kept;
}

function unusedFields(kind: RecordKind, body: AnyBody): string[] {
  const defaults = kindOf(kind).addedLater();
  return Object.keys(defaults).filter(
    (field) => field in body && (body[field] === defaults[field] || isSame(body[field], defaults[field])),
  );
}

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b) && (a.length === 0 || b.length === 0)) return a.length === b.length;
  return typeof a === 'object' && canonicalJson(a) === canonicalJson(b);
}

/** The text whose SHA-256 is a body's digest. */
export function digestedJson(kind: RecordKind, body: object): string {
  // JSON leaves out what is undefined, and a spread is many times quicker than a copy field by field.
  const digested: AnyBody = { ...body };
  for (const field of unusedFields(kind, digested)) digested[field] = undefined;
  return canonicalJson(digested);
}
