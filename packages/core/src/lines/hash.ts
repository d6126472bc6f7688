import type { Fingerprints } from '../records/index.ts';

/** Raise this when a line's hash or the packing changes, and keep reading the earlier versions. */
export const FINGERPRINT_VERSION = 1;

/** Stands between two hunks of one revision. No line has this key. */
export const GAP = 0;

const HASH_BYTES = 8;
const UNSTABLE = /[\s'"`;]+/g;
const NOT_ASCII = /[\u0080-\uffff]/;

export function splitLines(text: string): string[] {
  const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** What a formatter leaves alone: the line without whitespace, quotes, semicolons or a closing comma. */
export function bareLine(line: string): string {
  const bare = (NOT_ASCII.test(line) ? line.normalize('NFC') : line).replace(UNSTABLE, '');
  return bare.endsWith(',') ? bare.slice(0, -1) : bare;
}

/** Two 32-bit lanes in the manner of MurmurHash. It runs on every imported line, where SHA-256 would dominate. */
function writeHash(bare: string, bytes: Buffer, offset: number): void {
  let high = 0x9e3779b9 ^ bare.length;
  let low = 0x7f4a7c15;
  for (let i = 0; i < bare.length; i++) {
    const unit = bare.charCodeAt(i);
    high = Math.imul(high ^ unit, 0xcc9e2d51);
    high = (high << 15) | (high >>> 17);
    low = Math.imul(low ^ unit, 0x1b873593);
    low = ((low << 13) | (low >>> 19)) + high;
  }
  high = avalanche(high + low);
  bytes.writeInt32BE(high, offset);
  bytes.writeInt32BE(avalanche(low ^ high), offset + 4);
}

function avalanche(lane: number): number {
  let mixed = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** The 53 bits of a hash that fit a number, which a Map holds far more cheaply than a bigint. */
function keyAt(bytes: Buffer, offset: number): number {
  return bytes.readUInt32BE(offset) * 2 ** 21 + (bytes.readUInt32BE(offset + 4) >>> 11);
}

const scratch = Buffer.alloc(HASH_BYTES);

export function lineKey(bare: string): number {
  writeHash(bare, scratch, 0);
  return keyAt(scratch, 0);
}

/** What is hashed in place of a line with a secret: the text before the secret, marked so that it is no whole line. */
export function maskedLine(bareStart: string): string {
  return `${bareStart.replace(/,$/, '')}\0`;
}

export function maskedKey(bareStart: string): number {
  return lineKey(maskedLine(bareStart));
}

/** A line to keep: one that the revision added, or one beside it that shows where. Null is a gap. */
export type KeptLine = { bare: string; added: boolean } | null;

export function pack(lines: readonly KeptLine[], wholeFile: boolean): Fingerprints {
  const hashes = Buffer.alloc(lines.length * HASH_BYTES);
  const context = Buffer.alloc(Math.ceil(lines.length / 8));
  for (const [i, line] of lines.entries()) {
    if (line) writeHash(line.bare, hashes, i * HASH_BYTES);
    if (line && !line.added) context[i >> 3] = (context[i >> 3] ?? 0) | (1 << (i & 7));
  }
  return {
    version: FINGERPRINT_VERSION,
    hashes: hashes.toString('base64'),
    whole_file: wholeFile,
    ...(context.some(Boolean) && { context: context.toString('base64') }),
  };
}

export interface Unpacked {
  keys: number[];
  added: boolean[];
}

/** Empty for a version that this release can't read, whose lines are then unknown. */
export function unpack(fingerprints: Fingerprints | null): Unpacked {
  const lines: Unpacked = { keys: [], added: [] };
  if (fingerprints?.version !== FINGERPRINT_VERSION) return lines;
  const hashes = Buffer.from(fingerprints.hashes, 'base64');
  const context = Buffer.from(fingerprints.context ?? '', 'base64');
  for (let i = 0; (i + 1) * HASH_BYTES <= hashes.length; i++) {
    const key = keyAt(hashes, i * HASH_BYTES);
    lines.keys.push(key);
    lines.added.push(key !== GAP && !((context[i >> 3] ?? 0) & (1 << (i & 7))));
  }
  return lines;
}
