import { FORMAT_VERSION, formatCheckpoint, type Head } from '../ledger/index.ts';
import type { Context, ShareLevel } from '../ports/index.ts';
import { isScanned } from './drafts.ts';
import { leaving } from './leaving.ts';
import { ownEntries, type Portable, passesFilter, type RecordFilter, serialised, writtenBy } from './portable.ts';

/** An export is this line, a line for each record, and a line that counts them, so a cut file shows as cut. */
export interface ExportHeader {
  throughline: 'export';
  format: number;
  repository: string;
  level: ShareLevel;
  checkpoint: string;
}

/** The records must already have passed `leaving`. */
export async function* exportLines(
  ctx: Context,
  head: Head,
  level: ShareLevel,
  records: AsyncIterable<Portable> | Iterable<Portable>,
): AsyncGenerator<string> {
  const header: ExportHeader = {
    throughline: 'export',
    format: FORMAT_VERSION,
    repository: ctx.repository,
    level,
    checkpoint: formatCheckpoint(head),
  };
  yield `${JSON.stringify(header)}\n`;
  let count = 0;
  for await (const record of records) {
    count++;
    yield `${JSON.stringify(serialised(record))}\n`;
  }
  yield `${JSON.stringify({ throughline: 'end', records: count })}\n`;
}

/** Every version up to `head`, in the ledger's order, so that a dropped requirement stays in history. */
export async function* allRecords(
  ctx: Context,
  head: Head,
  level: ShareLevel,
  filter: RecordFilter = {},
): AsyncGenerator<Portable> {
  const leave = leaving(ctx, level);
  await ctx.store.settle();
  for await (const entry of ownEntries(ctx, 0, head.seq)) {
    for (const record of await writtenBy(ctx, entry)) {
      if (!passesFilter(record, filter) || (isScanned(record) && record.body.checkout !== ctx.checkout)) continue;
      const shared = await leave(record);
      if (shared) yield shared;
    }
  }
}
