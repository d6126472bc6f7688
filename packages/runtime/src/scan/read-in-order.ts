import { idKey } from '@throughline/core/citations';
import { CONVENTIONS } from '@throughline/core/conventions';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import type { ArtifactType } from '@throughline/core/records';
import type { Sought } from '@throughline/repository/conventions';
import type { Project } from '../project/index.ts';
import { type FileReading, readFile } from './read-file.ts';
import type { Survey } from './survey.ts';

/** Where several documents start a line with one id, the kind that comes first here defines it, and the rest cite it. */
const PRECEDENCE: readonly ArtifactType[] = ['spec', 'other', 'design', 'plan'];

/** For each document, the `idKey`s of the requirements that it defines, and what it gives source files to be searched for. */
export type Definers = [path: string, keys: string[], symbols?: string[], prefixes?: string[]][];

/** Reads the suspect files, and again every document for which those ahead of it now define other ids. */
export function readInOrder(
  project: Project,
  { files, spellings }: Survey,
  suspects: ReadonlySet<string>,
  before: Definers,
): { readings: Map<string, FileReading>; definers: Definers; sought: Sought } {
  const kindOf = (path: string): ArtifactType | null =>
    isDocumentPath(path) ? artifactType(path, project.context.rules.artifactTypes) : null;
  const readings = new Map<string, FileReading>();
  const definers = new Map(before.filter(([path]) => files.has(path)).map((each) => [each[0], each]));
  const [then, now] = [new Set<string>(), new Set<string>()];

  for (const kind of PRECEDENCE) {
    const shifted = then.size !== now.size || [...then].some((key) => !now.has(key));
    for (const path of shifted ? files.paths() : suspects) {
      if (kindOf(path) !== kind) continue;
      const reading = readFile(project, path, spellings.get(path) ?? path, now);
      readings.set(path, reading);
      if ('unread' in reading) continue;
      const parts = 'document' in reading ? reading.document.parts : [];
      const keys = parts.filter(({ type, local }) => type === 'requirement' && !local).map(({ key }) => idKey(key));
      const symbols = parts.flatMap((part) => part.symbols ?? []).map(({ text }) => text);
      const isTracker = CONVENTIONS.some(({ data }) => data?.file.test(path));
      const prefixes = isTracker ? parts.map(({ key }) => key.toLowerCase().replace(/[^-]*$/, '')).filter(Boolean) : [];
      if (keys.length + symbols.length + prefixes.length > 0)
        definers.set(path, [path, keys, symbols, [...new Set(prefixes)]]);
      else definers.delete(path);
    }
    for (const [path, keys] of before) if (kindOf(path) === kind) for (const key of keys) then.add(key);
    for (const [path, keys] of definers.values()) if (kindOf(path) === kind) for (const key of keys) now.add(key);
  }
  const [was, sought] = [soughtBy(before), soughtBy([...definers.values()])];
  const isNew = (symbol: string): boolean => !was.symbols.has(symbol);
  const hasNewPrefix = sought.prefixes.some((prefix) => !was.prefixes.includes(prefix));
  const searchesAll = hasNewPrefix || [...sought.symbols].some(isNew);
  for (const path of searchesAll ? files.paths() : suspects) {
    if (readings.has(path) || (isDocumentPath(path) && !suspects.has(path))) continue;
    const reading = readFile(project, path, spellings.get(path) ?? path, now, sought);
    const isFound = 'source' in reading && (hasNewPrefix || reading.source.defines?.some(isNew));
    if (suspects.has(path) || isFound) readings.set(path, reading);
  }
  return { readings, definers: [...definers.values()], sought };
}

function soughtBy(definers: Definers): Sought {
  return {
    symbols: new Set(definers.flatMap(([, , symbols = []]) => symbols)),
    prefixes: [...new Set(definers.flatMap(([, , , prefixes = []]) => prefixes))],
  };
}
