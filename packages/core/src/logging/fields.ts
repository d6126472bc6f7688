import { MAX_ID_LENGTH } from '../append/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { requirePath } from '../paths/index.ts';
import type { Context } from '../ports/index.ts';
import { isJsonObject, type JsonObject, MAX_INTEGER, MAX_PATHS } from '../records/index.ts';
import { scopeEntries } from '../scope/index.ts';
import { counted, parseTime } from '../text/index.ts';

/** Callers leave a field out, or give null. */
export type Optional<T> = { [K in keyof T]?: T[K] | null | undefined };

export function refuse(message: string): never {
  throw new ThroughlineError('BAD_INPUT', message);
}

export function requiredName(what: string, value: string): string {
  return optionalName(what, value) ?? refuse(`The ${what} is empty. Give it a value.`);
}

/** An id or a short label. Blank counts as not given. */
export function optionalName(what: string, value: string | null | undefined): string | null {
  if (!value?.trim()) return null;
  if (value.length > MAX_ID_LENGTH) {
    throw new ThroughlineError('LIMIT_EXCEEDED', `The ${what} can have at most ${MAX_ID_LENGTH} characters.`);
  }
  if (/[\p{Cc}\p{Surrogate}]/u.test(value)) refuse(`The ${what} holds a control or broken character. Remove it.`);
  return value;
}

export function wholeNumber(what: string, value: number | null | undefined, least: number): number | null {
  if (value == null) return null;
  if (Number.isInteger(value) && value >= least && value <= MAX_INTEGER) return value;
  return refuse(`The ${what} must be a whole number from ${least} to ${MAX_INTEGER}, not ${value}.`);
}

export function duration(value: number | null | undefined): number | null {
  if (value == null) return null;
  if (value >= 0 && value <= Number.MAX_SAFE_INTEGER) return value;
  return refuse(`The duration must be a number of milliseconds from 0 to 2^53, not ${value}.`);
}

export function time(value: string | null | undefined): string | null {
  if (value == null) return null;
  return parseTime(value) ?? refuse('That is not a time. Write it like 2026-02-09T14:30:00Z.');
}

export function metadata(value: unknown): JsonObject | null {
  if (value == null) return null;
  return isJsonObject(value) ? value : refuse('The metadata must be a JSON object, such as {"ticket": 42}.');
}

export function path(ctx: Context, value: string): string {
  return requirePath(value, ctx.workspace?.root);
}

/** Each once. */
export function paths(ctx: Context, values: readonly string[] | null | undefined): string[] {
  return [...new Set(withinLimit(values ?? []).map((value) => path(ctx, value)))];
}

/** Paths, folders and globs. */
export function declaredPaths(ctx: Context, values: readonly string[] | null | undefined): string[] {
  return scopeEntries(withinLimit(values ?? []), ctx.workspace?.root);
}

function withinLimit(values: readonly string[]): readonly string[] {
  if (values.length <= MAX_PATHS) return values;
  throw new ThroughlineError('LIMIT_EXCEEDED', `A list can hold at most ${counted(MAX_PATHS, 'path')}.`);
}
