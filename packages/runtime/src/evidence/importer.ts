import { resolve } from 'node:path';
import { isAbsolutePath, repositoryPath } from '@throughline/core/paths';
import { counted } from '@throughline/core/text';
import { headOf, MAX_FILE_BYTES, readEvidenceFile, recordedPath } from '@throughline/evidence/files';
import { hasLogName, receiptKind } from '@throughline/evidence/receipts';
import { loosePlace, trailPlace } from '@throughline/evidence/trail';
import type { Imported, ImportJob } from '../import/importer.ts';
import { refreshEvidence } from './refresh.ts';
import type { FileKind } from './watch.ts';

const SEARCH_DEPTH = 4;

async function kindOf(
  { project, skip }: ImportJob,
  file: string,
  path: string,
): Promise<FileKind | 'left alone' | null> {
  const inTrail = trailPlace(path);
  if (inTrail && inTrail.format !== 'attachment') return 'trail';
  if (hasLogName(path)) return 'log';
  const head = headOf(file);
  const receipt = receiptKind(head);
  if (receipt || inTrail) return receipt ?? 'trail';
  if (/(^|\/)\.factory\//.test(path)) return 'left alone';
  if (!head.trimStart().startsWith('{') && !/\.ya?ml$/i.test(path)) return null;
  const place = await loosePlace(path, readEvidenceFile(project.root, path, MAX_FILE_BYTES), project.settings.taskId);
  if (place?.format !== 'mutation' && place?.format !== 'review') return place && 'trail';
  if (place.sliceId !== null) return 'trail';
  skip(file, `a ${place.format} record that names no slice. Set COT_TASK_ID to its slice`);
  return 'left alone';
}

/** Takes the named files that are evidence, or with none named, all of this repository's. */
export async function importEvidence(job: ImportJob): Promise<Imported | null> {
  const { project, bare, refresh = false } = job;
  const typed = new Set(job.paths?.map((path) => resolve(path)));
  const named = new Map<string, FileKind>();
  for (const file of job.files) {
    const real = recordedPath(project.root, file);
    // Naming a folder is no leave to follow a symlink in it out of the repository.
    const path = isAbsolutePath(real) && !typed.has(file) ? (repositoryPath(file, project.root) ?? real) : real;
    const kind = await kindOf(job, file, path);
    if (kind === null) continue;
    job.files.delete(file);
    if (kind !== 'left alone') named.set(path, kind);
  }
  if (!bare && named.size === 0) return null;

  const { problems, ...figures } = await refreshEvidence(project, {
    depth: bare ? SEARCH_DEPTH : 1,
    named,
    again: bare && refresh,
  });
  for (const { path, line, cause } of problems)
    job.skip(resolve(project.root, path), cause.replace(/\.$/, ''), line ?? undefined);
  const { filesRead, filesUnchanged, records, thoughts } = figures;
  if (filesRead + filesUnchanged === 0) return null;
  const parts = [`${counted(filesRead, 'file')} read`, counted(records, 'new record')];
  if (thoughts > 0) parts.push(counted(thoughts, 'thought'));
  if (filesUnchanged > 0) parts.push(`${counted(filesUnchanged, 'file')} unchanged`);
  return { kind: 'evidence', rows: [['Evidence', parts.join(', ')]], figures };
}
