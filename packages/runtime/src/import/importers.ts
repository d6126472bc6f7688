import { importRecordFiles } from '../transfer/import-files.ts';
import { importShares } from '../transfer/import-shares.ts';
import { importCheckpoints } from './checkpoints/importer.ts';
import type { Importer } from './importer.ts';
import { importAgentTraces } from './other-tools/agent-trace.ts';
import { findNotes } from './other-tools/notes.ts';
import { reportUnfetched } from './other-tools/unfetched.ts';
import { importTranscripts } from './transcripts/importer.ts';

/** Each is offered the files that the ones before it left. */
export const IMPORTERS: readonly Importer[] = [
  importTranscripts,
  importCheckpoints,
  importRecordFiles,
  importAgentTraces,
  findNotes,
  async (job) => (await import('../evidence/importer.ts')).importEvidence(job),
  importShares,
  reportUnfetched,
];
