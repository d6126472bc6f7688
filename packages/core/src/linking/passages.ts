import { featureOf } from '../citations/index.ts';

import type { ArtifactRef, DocumentRecord, Mention } from '../records/index.ts';
import { type Catalogue, type Definition, fileRef, scopeOf } from './catalogue.ts';
import type { Findings } from './findings.ts';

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

  function passage(definition: Definition | null, enclosing: Passage | null): Passage {
    const { ids, paths } = definition?.part ?? document;
    const cited = ids.flatMap((mention) => {
      const found = findings.definition(document.path, mention, hints);
      return found && found !== definition && found.part.type !== 'plan' ? [{ ...mention, definition: found }] : [];
    });
    const named = paths.flatMap((mention) => {
      const path = findings.file(document.path, mention);
      return path !== null && isWork(catalogue, path) ? [{ ...mention, file: fileRef(catalogue, path) }] : [];
    });
    return { document, definition, ref: definition?.ref ?? fileRef(catalogue, document.path), enclosing, cited, named };
  }

  const outside = passage(null, null);
  const byKey = new Map<string | undefined, Passage>([[undefined, outside]]);
  for (const definition of catalogue.parts.get(document.path) ?? []) {
    const { key, within } = definition.part;
    byKey.set(key, passage(definition, byKey.get(within) ?? outside));
  }
  return [...byKey.values()];
}

/** Whether a file is something that gets built, rather than a document that is referred to. */
export function isWork(catalogue: Catalogue, path: string): boolean {
  return !catalogue.documents.has(path) && featureOf(path) === null;
}
