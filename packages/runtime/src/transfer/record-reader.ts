import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { requireKnownFormat } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';
import { isJsonObject, type JsonObject } from '@throughline/core/records';
import { faultOf } from '@throughline/core/records/schemas';
import { counted } from '@throughline/core/text';
import { documentsIn, fromSpec, Intake, isScanned, type Portable, specKind } from '@throughline/core/transfer';
import type { Imported } from '../import/index.ts';

const BATCH = 500;
const BATCH_LENGTH = 8 * 2 ** 20;
const MAX_PROBLEMS = 1_000;

export interface RecordSource {
  /** Each JSON text with its line number. Null stands for a line that is too long to read. */
  texts: Iterable<{ text: string | null; line: number | undefined }>;
  /** A share comes from someone else: it may neither seal ids nor speak for this checkout's documents. */
  isShare: boolean;
  report(reason: string, line?: number): void;
}

export interface Figures {
  sources: number;
  records: number;
  added: number;
  updated: number;
  /** Erased or expired here, and so left out. */
  sealed: number;
}

export function noFigures(): Figures {
  return { sources: 0, records: 0, added: 0, updated: 0, sealed: 0 };
}

export function importedFrom(kind: string, label: string, noun: string, figures: Figures): Imported {
  const { sources, records, added, updated, sealed } = figures;
  const notes = [
    `${added} new`,
    updated > 0 && `${updated} updated`,
    sealed > 0 && `${sealed} erased or expired here, and left out`,
  ];
  return {
    kind,
    rows: [[label, `${counted(sources, noun)}, ${counted(records, 'record')} (${notes.filter(Boolean).join(', ')})`]],
    figures: { ...figures },
  };
}

/** Takes in exports and the spec's own documents. A bad line is reported, and the rest is read. */
export async function readRecords(ctx: Context, source: RecordSource, figures: Figures): Promise<void> {
  let intake = await Intake.begin(ctx);
  let batch: Portable[] = [];
  let length = 0;
  let problems = 0;
  /** The lines seen since an export's first, or null outside one. */
  let inExport: number | null = null;
  const report: RecordSource['report'] = (reason, line) =>
    void (problems++ < MAX_PROBLEMS && source.report(reason, line));

  async function flush(): Promise<void> {
    const before = { ...intake.counts };
    await intake.take(batch, source.isShare);
    figures.records += batch.length;
    figures.added += intake.counts.created - before.created;
    figures.updated += intake.counts.updated - before.updated;
    figures.sealed += intake.counts.sealed - before.sealed;
    [batch, length] = [[], 0];
  }

  async function takeMark(mark: JsonObject, line: number | undefined): Promise<void> {
    await flush();
    if (mark.throughline === 'export') {
      requireKnownFormat(mark.format, 'This export');
      if (inExport !== null) report('the export before this line is cut off', line);
      intake = await Intake.begin(ctx);
    } else if (mark.records !== inExport)
      report(`the export should hold ${mark.records} records, and holds ${inExport ?? 0}`, line);
    inExport = mark.throughline === 'export' ? 0 : null;
  }

  function takeDocument(document: JsonObject, line: number | undefined): void {
    // The action line of a bulk file.
    if (isJsonObject(document.index ?? document.create)) return;
    try {
      const record = specKind(document) ? fromSpec(document, ctx.rules) : { kind: document.kind, body: document.body };
      const fault = faultOf(record.kind, record.body);
      const taken = record as Portable;
      if (fault) report(fault, line);
      else if (source.isShare && (taken.kind === 'removal' || isScanned(taken)))
        report(`a share can't hold a ${taken.kind}`, line);
      else batch.push(taken);
    } catch (error) {
      if (!(error instanceof ThroughlineError)) throw error;
      report(messageOf(error), line);
    }
  }

  figures.sources++;
  for (const { text, line } of source.texts) {
    if (text?.trim() === '') continue;
    const value = parsed(text);
    if (isJsonObject(value) && 'throughline' in value) {
      await takeMark(value, line);
      continue;
    }
    if (inExport !== null) inExport++;
    if (typeof value !== 'object' || value === null)
      report(text === null ? 'too long to read' : 'not a JSON record', line);
    length += text?.length ?? 0;
    for (const document of documentsIn(value)) {
      takeDocument(document, line);
      if (batch.length >= BATCH || length >= BATCH_LENGTH) await flush();
    }
  }
  await flush();
  if (inExport !== null) report(`cut off after ${counted(inExport, 'record')}, which were read`);
}

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text?.trim() ?? '');
  } catch {
    return undefined;
  }
}
