import { type Context, findAll, getMap } from '@throughline/core/ports';
import {
  type DocumentRecord,
  type Draft,
  type FileRecord,
  type FormerPath,
  scannedId,
} from '@throughline/core/records';
import type { Timeline } from './timeline.ts';

/** The records that the store already has, by path. */
export interface Held {
  documents: Map<string, DocumentRecord>;
  files: Map<string, FileRecord>;
}

/** Records of a checkout, ready to append. */
export interface Scanned {
  documents: DocumentRecord[];
  files: FileRecord[];
}

export async function readHeld({ store, checkout }: Context, paths: readonly string[]): Promise<Held> {
  const ids = paths.map((path) => scannedId(checkout, path));
  const [documents, files] = await Promise.all([
    findAll(store, { from: 'document', where: { checkout, path: { in: paths } } }),
    getMap(store, 'file', ids),
  ]);
  return {
    documents: new Map(documents.map(({ stamp: _, ...body }) => [body.path, body])),
    files: new Map([...files.values()].map(({ stamp: _, ...body }) => [body.path, body])),
  };
}

/** The renames since the last scan, then those that were known. A known one keeps its time. */
export function formerPathsOf(path: string, timeline: Timeline, held: Held): FormerPath[] {
  const knownAt = (name: string): FormerPath[] =>
    (held.documents.get(name) ?? held.files.get(name))?.former_paths ?? [];
  const recent = timeline.formerPaths.get(path) ?? [];
  const oldest = recent.at(-1)?.path;
  const known = [...(oldest === undefined ? [] : knownAt(oldest)), ...knownAt(path)];
  const formers = new Map([...recent, ...known].map((former) => [former.path, former]));
  formers.delete(path);
  return [...formers.values()];
}

export function draftsOf({ documents, files }: Scanned): Draft[] {
  return [
    ...documents.map((body): Draft => ({ kind: 'document', mode: 'latest', body })),
    ...files.map((body): Draft => ({ kind: 'file', mode: 'latest', body })),
  ];
}
