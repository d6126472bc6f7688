import { idKey, slugsOf } from '../citations/index.ts';
import type { ArtifactRef, ArtifactType, DocumentRecord, RevisionRecord } from '../records/index.ts';
import { type Catalogue, type Definition, fileRef } from './catalogue.ts';
import { localDefinition } from './places.ts';
import { resolveIds, scopesNamed } from './resolve-id.ts';
import { resolvePath } from './resolve-path.ts';
import type { Asked } from './turn-plans.ts';

const STAGES: Partial<Record<ArtifactType, number>> = { requirement: 0, spec: 0, design: 1, plan: 2 };
export const stageOf = ({ type }: ArtifactRef): number => STAGES[type] ?? 3;

/** A document that a turn had to do with. */
export interface Source {
  ref: ArtifactRef;
  path: string;
  how: 'names' | 'wrote' | 'read';
}

export function sourcesAt(catalogue: Catalogue, paths: readonly string[], how: Source['how']): Source[] {
  return [...new Set(paths)]
    .sort()
    .map((then) => (catalogue.documents.has(then) ? then : (catalogue.moved.get(then) ?? then)))
    .map((path) => ({ ref: fileRef(catalogue, path), path, how }))
    .filter(({ ref, path }) => stageOf(ref) < 3 || catalogue.documents.has(path));
}

/** The documents that a prompt names, and what its ids mean in the light of all that the turn had to do with. */
export function readPrompt(
  catalogue: Catalogue,
  { prompt, cited }: Asked,
  edit: RevisionRecord,
  handled: readonly Source[],
): { named: Source[]; cited: Definition[] } {
  const namedPaths = cited.paths.flatMap((text) => {
    const onDisk = resolvePath(catalogue, text, null);
    const used = [...new Set(handled.map(({ path }) => path))].filter((path) => `/${path}`.endsWith(`/${text}`));
    return onDisk.length === 1 ? onDisk : used.length === 1 ? used : [];
  });
  const named = sourcesAt(catalogue, namedPaths, 'names');
  const hints = [
    [...cited.ids, ...cited.paths, ...namedPaths],
    edit.epic_id === null ? [] : [edit.epic_id],
    handled.filter(({ how }) => how === 'wrote').map(({ path }) => path),
    handled.map(({ path }) => path),
  ].map((names) => (cited.ids.length > 0 ? scopesNamed(catalogue, names) : []));
  const documents = named.flatMap(({ path }) => catalogue.documents.get(path) ?? []);
  const isLocal = (id: string): boolean => documents.some((document) => localDefinition(catalogue, document, id));
  const short = documents.length === 1 ? (prompt?.slice(0, 500).match(/\bR\d{1,3}\b/g) ?? []) : [];
  const found = [
    ...resolveIds(
      catalogue,
      cited.ids.filter((id) => !isLocal(id)),
      hints,
    ),
    ...short.flatMap((id) => localDefinition(catalogue, documents[0] as DocumentRecord, id) ?? []),
    ...trackerEntries(catalogue, prompt),
  ];
  return { named, cited: [...new Set(found)] };
}

/** The entries of a tracker, such as beads, whose ids a text has. */
export function trackerEntries(catalogue: Catalogue, text: string | null): Definition[] {
  return [...new Set(slugsOf(text?.slice(0, 2_000) ?? ''))].flatMap((slug) =>
    (catalogue.definitions.get(idKey(slug)) ?? []).filter(({ part }) => part.key === slug),
  );
}
