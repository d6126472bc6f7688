import { idFamily, idKey } from '../citations/index.ts';
import { nameKey, projectOf } from '../conventions/index.ts';
import { isDocumentPath } from '../paths/index.ts';
import type { DocumentRecord } from '../records/index.ts';
import { addTo, type Catalogue, citableId, type Definition, type Place, wholeOf } from './catalogue.ts';
import { resolvePath } from './resolve-path.ts';

/** How a chain's evidence calls a place. */
export function nameOf({ document, part }: Place): string {
  return part ? `${document.path}:${part.line}` : document.path;
}

/** What a name or a document's path may mean. Seen from a document, those of its own project come first. */
export function placesNamed(catalogue: Catalogue, name: string, from: string | null = null): Place[] {
  if (isDocumentPath(name)) {
    const [path, ...others] = resolvePath(catalogue, name, from);
    const document = others.length === 0 && catalogue.documents.get(path ?? '');
    return document ? [wholeOf(document)] : [];
  }
  const all = catalogue.names.get(nameKey(name)) ?? [];
  const home = (path: string): string => projectOf(path) ?? path.replace(/(?:docs?\/.*|[^/]*\/[^/]*|[^/]*)$/, '');
  const near = from === null ? all : all.filter(({ document }) => home(document.path) === home(from));
  // A roadmap's phase may stand again in an archived copy, which lies deeper.
  const depth = ({ document, part }: Place): number => (part?.type === 'plan' ? document.path.split('/').length : 0);
  const least = Math.min(...near.map(depth));
  return near.filter((place) => depth(place) === least);
}

/** What a document carries out. */
export interface Above {
  /** The plans and designs that it comes from, nearest first. */
  steps: Place[];
  /** The requirements, or restatements of them, that the last of those was written for. */
  wanted: Definition[];
}

const aboves = new WeakMap<Catalogue, Map<DocumentRecord, Above>>();

export function aboveOf(catalogue: Catalogue, start: DocumentRecord): Above {
  const known = aboves.get(catalogue) ?? new Map<DocumentRecord, Above>();
  aboves.set(catalogue, known);
  const above = known.get(start) ?? climb(catalogue, start);
  known.set(start, above);
  return above;
}

function climb(catalogue: Catalogue, start: DocumentRecord): Above {
  const steps: Place[] = [];
  const seen = new Set([start]);
  for (const document of seen) {
    for (const name of document.type === 'spec' ? [] : (document.above ?? [])) {
      const places = placesNamed(catalogue, name, document.path).filter((place) => !seen.has(place.document));
      const wanted = places.filter((place): place is Definition => place.part !== null && place.part.type !== 'plan');
      if (wanted.length > 0) return { steps, wanted };
      if (places.length !== 1 || !places[0]) continue;
      steps.push(places[0]);
      seen.add(places[0].document);
      break;
    }
  }
  return { steps, wanted: [] };
}

const belows = new WeakMap<Catalogue, Map<string, DocumentRecord[]>>();

/** The documents that carry out a place, however far down. */
export function belowOf(catalogue: Catalogue, { ref }: Place): DocumentRecord[] {
  let below = belows.get(catalogue);
  if (!below) {
    below = new Map();
    for (const document of catalogue.documents.values())
      for (const step of aboveOf(catalogue, document).steps) addTo(below, step.ref.id, document);
    belows.set(catalogue, below);
  }
  return below.get(ref.id) ?? [];
}

/** What `R2` or `Task 1` means in a document: its own, or if it has none of that kind, that of a document above it. */
export function localDefinition(catalogue: Catalogue, from: DocumentRecord, id: string): Definition | null {
  for (const { path } of [from, ...aboveOf(catalogue, from).steps.map(({ document }) => document)]) {
    const locals = (catalogue.parts.get(path) ?? []).filter(({ part }) => part.local);
    const kin = locals.filter(({ part }) => idFamily(citableId(part) ?? '') === idFamily(id));
    if (kin.length > 0) return kin.find(({ part }) => idKey(citableId(part) ?? '') === idKey(id)) ?? null;
  }
  return null;
}
