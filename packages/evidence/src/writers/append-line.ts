import { closeSync, fstatSync, mkdirSync, openSync, readSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { canonicalJson, type JsonObject } from '@throughline/core/records';
import { detectEncoding, type Encoding } from '@throughline/core/text';

/** An append takes well under a millisecond, so a lock this old was left by a killed process. */
const STALE_LOCK_MS = 10_000;

async function locked(file: string, work: () => void): Promise<void> {
  const lock = `${file}.lock`;
  for (;;) {
    try {
      closeSync(openSync(lock, 'wx'));
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - since) > STALE_LOCK_MS) rmSync(lock, { force: true });
      else await sleep(5 + Math.random() * 20);
    }
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function bytesAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, Math.max(0, position)));
}

/** Adds one line to a log, in the log's own encoding, and on a line of its own even after a torn one. */
export async function appendLine(file: string, line: JsonObject): Promise<void> {
  mkdirSync(dirname(file), { recursive: true });
  await locked(file, () => {
    const descriptor = openSync(file, 'a+');
    try {
      const { size } = fstatSync(descriptor);
      const encoding = detectEncoding(bytesAt(descriptor, 0, 4));
      const newline = encode('\n', encoding);
      const torn = size > 0 && !bytesAt(descriptor, size - newline.length, newline.length).equals(newline);
      // One write in append mode, so that a writer which takes no lock can't land inside the line either.
      writeFileSync(descriptor, encode(`${torn ? '\n' : ''}${canonicalJson(line)}\n`, encoding));
    } finally {
      closeSync(descriptor);
    }
  });
}
