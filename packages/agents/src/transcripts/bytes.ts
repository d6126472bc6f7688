import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { Decompress } from 'fzstd';

const ZSTD_MAGIC = 0xfd2fb528;
/** A few packed bytes can stand for a whole block, so this bounds what is unpacked at once. */
const PACKED_CHUNK_BYTES = 2 ** 12;
/** Past its first 64 MB, no transcript packs this tightly. */
const MAX_RATIO = 1_000;
const FREE_BYTES = 64 * 2 ** 20;

export interface Bytes {
  /** Fills the buffer from `start`, and returns how many bytes came. None come at the end. */
  read(buffer: Buffer, start: number): number;
  close(): void;
}

/** A file's content from an offset on, unpacked where it is compressed with Zstandard. */
export function openBytes(path: string, offset: number): Bytes {
  const file = openSync(path, 'r');
  const close = (): void => closeSync(file);
  try {
    const magic = Buffer.alloc(4);
    readSync(file, magic, 0, 4, 0);
    if (magic.readUInt32LE() === ZSTD_MAGIC) return { read: unpacker(file, offset), close };
  } catch (error) {
    close();
    throw error;
  }
  let position = offset;
  return {
    read(buffer, start) {
      const count = readSync(file, buffer, start, buffer.length - start, position);
      position += count;
      return count;
    },
    close,
  };
}

function unpacker(file: number, offset: number): Bytes['read'] {
  const ready: Uint8Array[] = [];
  let unwanted = offset;
  let position = 0;
  let unpacked = 0;
  let ended = false;
  const stream = new Decompress((block) => {
    unpacked += block.length;
    if (unpacked > FREE_BYTES + position * MAX_RATIO)
      throw new ThroughlineError('LIMIT_EXCEEDED', `compressed to under a ${MAX_RATIO}th of its size. Unpack it first`);
    if (block.length > unwanted) ready.push(block.subarray(unwanted));
    unwanted = Math.max(0, unwanted - block.length);
  });
  return (buffer, start) => {
    while (ready.length === 0 && !ended) {
      const chunk = Buffer.allocUnsafe(PACKED_CHUNK_BYTES);
      const count = readSync(file, chunk, 0, chunk.length, position);
      position += count;
      ended = count === 0;
      try {
        stream.push(chunk.subarray(0, count), ended);
      } catch (cause) {
        if (cause instanceof ThroughlineError) throw cause;
        const message = `compressed, and cut off or damaged (${messageOf(cause)}). Import a whole copy`;
        throw new ThroughlineError('BAD_INPUT', message, { cause });
      }
    }
    const block = ready.shift() ?? new Uint8Array();
    const count = Math.min(block.length, buffer.length - start);
    buffer.set(block.subarray(0, count), start);
    if (count < block.length) ready.unshift(block.subarray(count));
    return count;
  };
}
