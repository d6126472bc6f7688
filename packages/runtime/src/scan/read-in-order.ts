import { idKey } from '@throughline/core/citations';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import type { ArtifactType } from '@throughline/core/records';
import type { Project } from '../project/index.ts';
import { type FileReading, readFile } from './read-file.ts';
import type { Survey } from './survey.ts';

/** Where several documents start a line with one id, the kind that comes first here defines it, and the rest cite it. */
const PRECEDENCE: readonly ArtifactType[] = ['spec', 'other', 'design', 'plan'];

/** The `idKey`s of the requirements that each document defines. */
export type Definers = [path: string, keys: string[]][];

/** Reads the suspect files, and again every document for which those ahead of it now define other ids. */
export function readInOrder(
  project: Project,
  { files }: Survey,
  suspects: ReadonlySet<string>,
  before: Definers,
): { readings: Map<string, FileReading>; definers: Definers } {
  const kindOf = (path: string): ArtifactType | null =>
    isDocumentPath(path) ? artifactType(path, project.context.rules.artifactTypes) : null;
  const readings = new Map<string, FileReading>();
  const definers = new Map(before.filter(([path]) => files.has(path)));
  const [then, now] = [new Set<string>(), new Set<string>()];

  for (const kind of PRECEDENCE) {
    const shifted = then.size !== now.size || [...then].some((key) => !now.has(key));
    for (const [path, seen] of files) {
      if (!(shifted || suspects.has(path)) || kindOf(path) !== kind) continue;
      const reading = readFile(project, path, seen, now);
      readings.set(path, reading);
      if ('unread' in reading) continue;
      const parts = 'document' in reading ? reading.document.parts : [];
      const keys = parts.filter(({ type }) => type === 'requirement').map(({ key }) => idKey(key));
      if (keys.length > 0) definers.set(path, keys);
      else definers.delete(path);
    }
    for (const [path, keys] of before) if (kindOf(path) === kind) for (const key of keys) then.add(key);
    for (const [path, keys] of definers) if (kindOf(path) === kind) for (const key of keys) now.add(key);
  }
  for (const [path, seen] of files)
    if (suspects.has(path) && !readings.has(path)) readings.set(path, readFile(project, path, seen, now));
  return { readings, definers: [...definers] };
}
