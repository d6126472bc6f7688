import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ObjectReader } from '@throughline/repository/git';
import type { Copy } from './sessions.ts';

/** A folder for this process alone, after clearing away those of imports that were killed. */
export function unpackingFolder(commonDir: string): string {
  const parent = join(commonDir, 'throughline', 'unpacked');
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(parent))
    if (!isRunning(Number(name))) rmSync(join(parent, name), { recursive: true, force: true });
  return join(parent, String(process.pid));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Writes out the copies that say something of their own, and returns their paths. Most are only the start of a longer
 * one. The others must all be read, since a rewind or a compaction may have taken steps out of the longest.
 */
export async function unpack(
  copies: readonly Copy[],
  reader: ObjectReader,
  folder: string,
): Promise<Map<Copy, string>> {
  mkdirSync(folder, { recursive: true });
  const paths = new Map(copies.map((copy, i) => [copy, join(folder, `${i}.jsonl`)]));
  // Files that start at the same time are read in the order of their creation.
  for (const path of paths.values()) writeFileSync(path, '');
  const written = new Map<Copy, string>();
  let left = copies.toSorted((a, b) => b.size - a.size);
  for (let copy = left.shift(); copy; copy = left.shift()) {
    const path = paths.get(copy) as string;
    written.set(copy, path);
    const { blobs, subagent } = copy;
    for (const [i, blob] of blobs.entries()) {
      const chunk = await reader.read(blob);
      // Entire keeps JSON. An archive or a database, which whoever can push may put there, is not opened.
      if (i === 0 && !/^\s*[[{]/.test(chunk.toString('utf8', 0, 1_000))) break;
      appendFileSync(path, i === 0 ? lostHeader(copy, chunk) : '\n');
      appendFileSync(path, chunk);
      left = left.filter((other) => !endsIn(other, blobs.slice(0, i), chunk));
    }
    // As Claude Code notes beside a subagent's transcript.
    if (subagent?.startedBy)
      writeFileSync(path.replace(/\.jsonl$/, '.meta.json'), JSON.stringify({ toolUseId: subagent.startedBy }));
  }
  return written;
}

/** A blob's id is the hash of its content, so the shorter copy needn't be read to compare it. */
function endsIn({ blobs, sizes }: Copy, before: readonly string[], chunk: Buffer): boolean {
  const [last = '', size = 0] = [blobs.at(-1), sizes.at(-1)];
  if (size > chunk.length || blobs.slice(0, -1).join() !== before.join()) return false;
  const hash = createHash(last.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${size}\0`).update(chunk.subarray(0, size)).digest('hex') === last;
}

/** Entire splits a Gemini CLI chat into bare lists of messages, which no longer say whose they are. */
function lostHeader({ session }: Copy, first: Buffer): string {
  if (!session?.agent?.startsWith('Gemini') || first.toString('utf8', 0, 12) !== '{"messages":') return '';
  return `${JSON.stringify({ sessionId: session.sessionId, startTime: session.savedAt, messages: [] })}\n`;
}
