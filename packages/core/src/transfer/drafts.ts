import { type Draft, kindOf, scannedId } from '../records/index.ts';
import type { Portable } from './portable.ts';

export function isScanned(record: Portable): record is Portable<'document' | 'file'> {
  return record.kind === 'document' || record.kind === 'file';
}

/** A record from elsewhere, as this checkout stores it. */
export function draftOf(record: Portable, checkout: string): Draft {
  const body = isScanned(record)
    ? { ...record.body, checkout, id: scannedId(checkout, record.body.path) }
    : record.body;
  return { kind: record.kind, mode: kindOf(record.kind).mode, body } as Draft;
}
