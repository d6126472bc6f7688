import { MAX_NESTING } from '../append/index.ts';
import { type AnyBody, fillDefaults, kindOf, type RecordKind } from '../records/index.ts';
import { faultOf } from '../records/schemas/index.ts';
import type { Portable } from './portable.ts';

/** One less than a request's body may have, so that any record which one door takes can be pushed on. */
export const MAX_RECORD_BYTES = 15 * 2 ** 20;

/**
 * A record from outside as it may be stored, or what is wrong with it. Every door asks this. A field that this release
 * doesn't know is left out: nothing says how private it is, and a later release would trust it unchecked.
 */
export function admitted(kind: unknown, given: unknown): Portable | string {
  const fault = faultOf(kind, given);
  if (fault) return fault;
  const { fields, sharedFrom } = kindOf(kind as RecordKind);
  if (sharedFrom === 'never') return `a ${kind} belongs to the store that holds it`;
  const body: AnyBody = Object.fromEntries(
    Object.entries(given as AnyBody).filter(([field]) => Object.hasOwn(fields, field)),
  );
  if (isDeeper(body, MAX_NESTING + 1)) return `the ${kind} is nested more than ${MAX_NESTING} levels deep`;
  if (Buffer.byteLength(JSON.stringify(body)) > MAX_RECORD_BYTES)
    return `the ${kind} is over ${MAX_RECORD_BYTES >> 20} MiB`;
  return { kind, body: fillDefaults(kind as RecordKind, body) } as unknown as Portable;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1));
}
