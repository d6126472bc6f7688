import { resolve } from 'node:path';
import { fileStart } from '@throughline/agents/transcripts';
import { ThroughlineError } from '@throughline/core/errors';
import type { Origin } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { unreadable } from '../import/files.ts';
import type { Imported, ImportJob } from '../import/importer.ts';
import { jsonTexts } from './json-texts.ts';
import type { RecordSource } from './record-reader.ts';

const LOOK_BYTES = 64 * 2 ** 10;
const OURS = /^\s*\{\s*"throughline"\s*:\s*"export"/;
const OF_THE_SPEC = /(?<!\\)"(?:reasoning_text|artifact_path|adherence_score)"\s*:/;

/** Exports, and documents in the spec's own shape. */
export async function importRecordFiles(job: ImportJob): Promise<Imported | null> {
  const files = [...job.files].filter(holdsRecords);
  if (files.length === 0) return null;
  const { importedFrom, noFigures, readRecords } = await import('./record-reader.ts');
  const figures = noFigures();
  let failed = false;
  for (const path of files) {
    job.files.delete(path);
    const report: RecordSource['report'] = (reason, line) => job.skip(path, reason, line);
    try {
      await readRecords(job.project.context, { texts: jsonTexts(path), origin: originOf(path, job), report }, figures);
    } catch (error) {
      if (error instanceof ThroughlineError && error.code.startsWith('STORE_')) throw error;
      job.skip(path, unreadable(error));
      failed = true;
    }
  }
  return figures.records > 0 || !failed ? importedFrom('exports', 'Exports', 'file', figures) : null;
}

function originOf(path: string, { own }: ImportJob): Origin | undefined {
  if (own) return undefined;
  return { via: OURS.test(decodeText(fileStart(path, LOOK_BYTES))) ? 'file' : 'tool', id: resolve(path) };
}

function holdsRecords(path: string): boolean {
  try {
    const start = decodeText(fileStart(path, LOOK_BYTES));
    return OURS.test(start) || (/^\s*[[{]/.test(start) && OF_THE_SPEC.test(start));
  } catch {
    return false;
  }
}
