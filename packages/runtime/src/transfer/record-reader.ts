import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { requireKnownFormat } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';
import { isJsonObject, type JsonObject, type Origin } from '@throughline/core/records';
import { counted } from '@throughline/core/text';
import {
  admitted,
  documentsIn,
  fromSpec,
  Intake,
  isScanned,
  type Portable,
  specKind,
} from '@throughline/core/transfer';
import type { Imported } from '../import/index.ts';
import { type JsonTexts, parsedJson } from './json-texts.ts';

const BATCH = 500;
const BATCH_LENGTH = 8 * 2 ** 20;
const MAX_PROBLEMS = 1_000;
const MAX_SHARE_PROBLEMS = 100;

export interface RecordSource {
  texts: JsonTexts;
  /** None for this machine's own backup. A share may neither seal ids nor speak for this checkout's documents. */
  origin: Origin | undefined;
  report(reason: string, line?: number): void;
}

export interface Figures {
  sources: number;
  records: number;
  added: number;
  updated: number;
  /** Erased or expired here, and so left out. */
  sealed: number;
  disputed: number;
}

export function noFigures(): Figures {
  return { sources: 0, records: 0, added: 0, updated: 0, sealed: 0, disputed: 0 };
}

export function importedFrom(kind: string, label: string, noun: string, figures: Figures): Imported {
  const { sources, records, added, updated, sealed, disputed } = figures;
  const notes = [
    `${added} new`,
    updated > 0 && `${updated} updated`,
    sealed > 0 && `${sealed} erased or expired here, and left out`,
    disputed > 0 && `${disputed} disputed and not used: see \`throughline disputes\``,
  ];
  return {
    kind,
    rows: [[label, `${counted(sources, noun)}, ${counted(records, 'record')} (${notes.filter(Boolean).join(', ')})`]],
    figures: { ...figures },
  };
}

/**
 * Takes in exports and the spec's own documents. A bad line is reported, and the rest is read. Nobody saves a share by
 * hand, so it must be an export with a record on each line, and one with too many bad lines is given up.
 */
export async function readRecords(ctx: Context, source: RecordSource, figures: Figures): Promise<void> {
  const isShare = source.origin?.via === 'share';
  let intake = await Intake.begin(ctx, source.origin);
  let batch: Portable[] = [];
  let length = 0;
  let problems = 0;
  /** The lines seen since an export's first, or null outside one. */
  let inExport: number | null = null;
  const report: RecordSource['report'] = (reason, line) =>
    void (problems++ < (isShare ? MAX_SHARE_PROBLEMS : MAX_PROBLEMS) && source.report(reason, line));

  async function flush(): Promise<void> {
    await intake.take(batch);
    figures.records += batch.length;
    [batch, length] = [[], 0];
  }

  async function endIntake(): Promise<void> {
    await flush();
    await intake.end();
    const { created, updated, sealed, disputed } = intake.counts;
    figures.added += created;
    figures.updated += updated;
    figures.sealed += sealed;
    figures.disputed += disputed;
    intake = await Intake.begin(ctx, source.origin);
  }

  async function takeMark(mark: JsonObject, line: number | undefined): Promise<void> {
    await endIntake();
    if (mark.throughline === 'export') {
      requireKnownFormat(mark.format, 'This export');
      if (inExport !== null) report('the export before this line is cut off', line);
    } else if (mark.records !== inExport)
      report(`the export should hold ${Number(mark.records)} records, and holds ${inExport ?? 0}`, line);
    inExport = mark.throughline === 'export' ? 0 : null;
  }

  function takeDocument(document: JsonObject, line: number | undefined): void {
    // The action line of a bulk file.
    if (!isShare && isJsonObject(document.index ?? document.create)) return;
    try {
      const { kind, body } = !isShare && specKind(document) ? fromSpec(document, ctx.rules) : document;
      const record = admitted(kind, body);
      if (typeof record === 'string') report(record, line);
      else if (isShare && (record.kind === 'removal' || isScanned(record)))
        report(`a share can't hold a ${record.kind}`, line);
      else batch.push(record);
    } catch (error) {
      if (!(error instanceof ThroughlineError)) throw error;
      report(messageOf(error), line);
    }
  }

  for (const { text, line } of source.texts) {
    if (!isShare && text?.trim() === '') continue;
    const value = parsedJson(text);
    const isMark = isJsonObject(value) && 'throughline' in value;
    if (isShare && (inExport === null) !== (line === 1 && isMark && value.throughline === 'export'))
      throw new ThroughlineError('BAD_INPUT', 'It is not one export, as `throughline share` writes it.');
    if (isShare && problems > MAX_SHARE_PROBLEMS)
      throw new ThroughlineError('BAD_INPUT', `It has over ${MAX_SHARE_PROBLEMS} bad lines, so the rest was not read.`);
    if (isMark) {
      await takeMark(value, line);
      continue;
    }
    if (inExport !== null) inExport++;
    const isRecord = isShare ? isJsonObject(value) : typeof value === 'object' && value !== null;
    if (!isRecord) report(text === null ? 'too long to read' : 'not a JSON record', line);
    length += text?.length ?? 0;
    for (const document of isShare ? [value].filter(isJsonObject) : documentsIn(value)) {
      takeDocument(document, line);
      if (batch.length >= BATCH || length >= BATCH_LENGTH) await flush();
    }
  }
  await endIntake();
  figures.sources++;
  if (inExport !== null) report(`cut off after ${counted(inExport, 'record')}, which were read`);
}
