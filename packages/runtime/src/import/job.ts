import { statSync } from 'node:fs';
import { drain } from '../capture/index.ts';
import type { Project } from '../project/index.ts';
import { refresh } from '../refresh/index.ts';
import { namedFiles } from './files.ts';
import type { Imported, ImportJob, ImportOptions, Skipped } from './importer.ts';
import { IMPORTERS } from './importers.ts';

export interface ImportSummary {
  /** Empty where nothing was found or recognised. */
  imported: Imported[];
  skipped: Skipped[];
}

/** Imports whatever it recognises, then brings documents and the index up to date. */
export async function runImport(project: Project, options: ImportOptions = {}): Promise<ImportSummary> {
  const { paths = [] } = options;
  const skipped: Skipped[] = [];
  const skip: ImportJob['skip'] = (path, reason, line) => void skipped.push({ path, line: line ?? null, reason });
  const job: ImportJob = { ...options, project, bare: paths.length === 0, files: namedFiles(paths, skip), skip };

  // A record keeps its first task, and only the hook knows the agent's own setting for that.
  await drain(project);
  const imported: Imported[] = [];
  for (const importer of IMPORTERS) {
    const part = await importer(job);
    if (part) imported.push(part);
  }
  for (const path of job.files)
    skip(
      path,
      statSync(path, { throwIfNoEntry: false })?.size === 0
        ? 'empty'
        : 'not a transcript, evidence or an export that Throughline reads',
    );

  options.onProgress?.({ stage: 'linking', bytesDone: 0, bytesTotal: 0, steps: 0 });
  await refresh(project);
  return { imported, skipped };
}
