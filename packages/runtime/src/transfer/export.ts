import { createWriteStream, statSync } from 'node:fs';
import { open, realpath, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { ThroughlineError } from '@throughline/core/errors';
import type { Context, ShareLevel } from '@throughline/core/ports';
import {
  allRecords,
  exportLines,
  type KindCounts,
  leaving,
  type Portable,
  type RecordFilter,
  tally,
} from '@throughline/core/transfer';
import { noteCopy } from './copies.ts';

export interface ExportOptions extends RecordFilter {
  level: ShareLevel;
  /** An absolute path, or a stream. */
  to: string | NodeJS.WritableStream;
}

export async function exportRecords(ctx: Context, { level, to, ...filter }: ExportOptions): Promise<KindCounts> {
  const head = await ctx.store.head();
  const counts: KindCounts = {};
  async function* counting(): AsyncGenerator<Portable> {
    for await (const record of allRecords(ctx, head, level, filter)) {
      tally(counts, [record]);
      yield record;
    }
  }
  await writeLines(to, exportLines(ctx, head, level, counting()));
  if (typeof to === 'string') await noteCopy(ctx, { kind: 'export', where: to });
  return counts;
}

type Lines = AsyncIterable<string> | Iterable<string>;

export async function writeLines(to: ExportOptions['to'], lines: Lines): Promise<void> {
  if (typeof to !== 'string') return pipeline(lines, to, { end: false });
  await writeWhole(to, lines).catch((cause: NodeJS.ErrnoException) => {
    if (!cause.syscall) throw cause;
    const problem = `Can't write ${to} (${cause.code}). Name a file in a folder that exists and has room.`;
    throw new ThroughlineError('BAD_INPUT', problem, { cause });
  });
}

/** An earlier file of this name stays whole until the new one is. A pipe, a device or a link is never replaced. */
async function writeWhole(path: string, lines: Lines): Promise<void> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && !found.isFile()) return pipeline(lines, createWriteStream(path));
  const target = found ? await realpath(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(lines, createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Adds the records to a file as an export of their own, and resolves once that is on the disk. */
export async function appendExport(ctx: Context, path: string, records: readonly Portable[]): Promise<void> {
  const leave = leaving(ctx, 'prompts');
  const leavers = (await Promise.all(records.map(leave))).filter((record) => record !== null);
  let text = '';
  for await (const line of exportLines(ctx, await ctx.store.head(), 'prompts', leavers)) text += line;
  const file = await open(path, 'a', 0o600);
  try {
    // A run that died midway may have left half a line.
    await file.appendFile((await file.stat()).size > 0 ? `\n${text}` : text);
    await file.sync();
  } finally {
    await file.close();
  }
  await noteCopy(ctx, { kind: 'export', where: path });
}
