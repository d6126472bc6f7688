import { featureOf } from '../citations/index.ts';
import { projectOf } from '../conventions/index.ts';
import { isDocumentPath } from '../paths/index.ts';
import type { ArtifactRef, DocumentRecord, Mention } from '../records/index.ts';
import { type Catalogue, type Definition, fileRef, scopeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';
import { localDefinition } from './places.ts';

/** Past these, a section's ids are a survey, and don't say which of them a given file serves: scattered, and in one list. */
export const MAX_LOOSE_IDS = 3;
export const MAX_LISTED_IDS = 6;

export interface Cited extends Mention {
  definition: Definition;
}

export interface Named extends Mention {
  file: ArtifactRef;
}

/** A part of a document, or what lies outside its parts, with its mentions resolved. */
export interface Passage {
  document: DocumentRecord;
  /** Null for what lies outside the parts. */
  definition: Definition | null;
  ref: ArtifactRef;
  enclosing: Passage | null;
  cited: Cited[];
  named: Named[];
}

export function passagesOf(findings: Findings, document: DocumentRecord): Passage[] {
  const { catalogue } = findings;
  const hints = [[scopeOf(document.path)]];

  function passage(definition: Definition | null): Passage {
    const { ids, paths } = definition?.part ?? document;
    const cited = ids.flatMap((mention) => {
      const found =
        localDefinition(catalogue, document, mention.text) ?? findings.definition(document.path, mention, hints);
      return found && found !== definition && found.part.type !== 'plan' ? [{ ...mention, definition: found }] : [];
    });
    const named = paths.flatMap((mention) => {
      const path = findings.file(document.path, mention);
      return path !== null && isWork(catalogue, path) ? [{ ...mention, file: fileRef(catalogue, path) }] : [];
    });
    for (const symbol of definition?.part.symbols ?? []) {
      const [path, ...others] = catalogue.definers.get(symbol.text) ?? [];
      if (path && others.length === 0) named.push({ ...symbol, file: fileRef(catalogue, path) });
    }
    return {
      document,
      definition,
      ref: definition?.ref ?? fileRef(catalogue, document.path),
      enclosing: null,
      cited,
      named,
    };
  }

  const outside = passage(null);
  const byKey = new Map<string | undefined, Passage>([[undefined, outside]]);
  for (const definition of catalogue.parts.get(document.path) ?? []) {
    byKey.set(definition.part.key, passage(definition));
  }
  // A tracker may list an entry before the one that it belongs to.
  for (const each of byKey.values())
    if (each.definition) each.enclosing = byKey.get(each.definition.part.within) ?? outside;
  return [...byKey.values()];
}

/** Whether a file is something that gets built, rather than a document that is referred to. */
function isWork(catalogue: Catalogue, path: string): boolean {
  return (
    !catalogue.documents.has(path) && featureOf(path) === null && !(isDocumentPath(path) && projectOf(path) !== null)
  );
}

export function placeIn({ document }: Passage, { line }: Mention): string {
  return `${document.path}:${line}`;
}

/** The ids that apply to a file that a section names: those beside it, else the section's, else those above it. */
export function citedFor(passage: Passage, named: Named): Cited[] {
  const beside = passage.cited.filter(({ block }) => block !== undefined && block === named.block);
  if (beside.length > 0) return [...inHeading(passage), ...beside];

  let source: Passage | null = passage;
  while (source && source.cited.length === 0) source = source.enclosing;
  if (!source) return [];
  if (inHeading(source).length > 0) return inHeading(source);
  const withFiles = new Set(source.named.map(({ block }) => block));
  const loose = source.cited.filter(({ block }) => block === undefined || !withFiles.has(block));
  const count = (cited: Cited[]): number => new Set(cited.map(({ definition }) => definition)).size;
  if (source !== passage) return count(loose) === 1 ? loose : [];
  if (loose.length === 0) return count(source.cited) === 1 && source.definition ? source.cited : [];
  const isOneList = new Set(loose.map(({ block }) => block)).size === 1;
  return count(loose) <= (isOneList ? MAX_LISTED_IDS : MAX_LOOSE_IDS) ? loose : [];
}

function inHeading({ cited, definition }: Passage): Cited[] {
  return cited.filter(({ line }) => line === definition?.part.line);
}
