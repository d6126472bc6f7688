import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '@throughline/core/text';

const HEAD_BYTES = 64 * 1024;

/** The start of a file, which is enough to tell what it is. Empty where it can't be opened. */
export function headOf(file: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const bytes = Buffer.alloc(HEAD_BYTES);
    return decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
  } catch {
    return '';
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
