import { importRecordFiles } from '../transfer/import-files.ts';
import { importShares } from '../transfer/import-shares.ts';
import type { Importer } from './importer.ts';
import { importTranscripts } from './transcripts/importer.ts';

/** Each is offered the files that the ones before it left. */
export const IMPORTERS: readonly Importer[] = [
  importTranscripts,
  importRecordFiles,
  async (job) => (await import('../evidence/importer.ts')).importEvidence(job),
  importShares,
];
