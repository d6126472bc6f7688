import { featureOf, idFamily, idKey } from '../citations/index.ts';
import { CONVENTIONS, nameKey } from '../conventions/index.ts';
import { artifactType, baseName, folderOf } from '../paths/index.ts';
import type { Rules } from '../ports/index.ts';
import {
  type ArtifactRef,
  artifactRef,
  type DocumentPart,
  type DocumentRecord,
  type FileRecord,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';

export type LinkingRules = Pick<Rules, 'idPattern' | 'artifactTypes'>;

/** A document, or a part of one. */
export interface Place {
  ref: ArtifactRef;
  document: DocumentRecord;
  part: DocumentPart | null;
}

/** A part of a document, with what is needed to link it. */
export class Definition implements Place {
  readonly document: DocumentRecord;
  readonly part: DocumentPart;
  readonly scope: string;
  #ref: ArtifactRef | undefined;

  constructor(document: DocumentRecord, part: DocumentPart, scope: string) {
    this.document = document;
    this.part = part;
    this.scope = scope;
  }

  /** An id costs a hash, and a small change needs few of them. */
  get ref(): ArtifactRef {
    this.#ref ??= artifactRef(this.document.path, this.part.key, this.part.type);
    return this.#ref;
  }
}

/** A folder within which ids are unique: a feature's, or else a document's own. */
export interface IdScope {
  feature: string | null;
  keys: Set<string>;
  families: Set<string>;
}

/** One checkout's documents and files, arranged for looking up what a text mentions. Maps iterate in path order. */
export interface Catalogue {
  rules: LinkingRules;
  documents: Map<string, DocumentRecord>;
  files: Map<string, FileRecord>;
  /** By the document's path. */
  parts: Map<string, Definition[]>;
  /** By `idKey`. */
  definitions: Map<string, Definition[]>;
  scopes: Map<string, IdScope>;
  /** By `nameKey`. */
  names: Map<string, Place[]>;
  /** Paths by a symbol that they define. */
  definers: Map<string, string[]>;
  /** Paths by their last segment. */
  named: Map<string, string[]>;
  /** Present paths by a former one. */
  moved: Map<string, string>;
}

export function buildCatalogue(
  records: { documents: readonly DocumentRecord[]; files: readonly FileRecord[] },
  rules: LinkingRules,
): Catalogue {
  const documents = byPath(records.documents);
  const catalogue: Catalogue = {
    rules,
    documents,
    files: new Map(),
    parts: new Map(),
    definitions: new Map(),
    scopes: new Map(),
    names: new Map(),
    definers: new Map(),
    named: new Map(),
    moved: new Map(),
  };
  const spellings: Spellings = new Map();
  for (const document of documents.values()) addDocument(catalogue, document, spellings);
  return withFiles(catalogue, records.files);
}

/** The same documents, with other files. */
export function withFiles(base: Catalogue, records: readonly FileRecord[]): Catalogue {
  const files = byPath(records.filter(({ path }) => !base.documents.has(path)));
  const catalogue: Catalogue = { ...base, files, definers: new Map(), named: new Map(), moved: new Map() };
  for (const { path, former_paths = [] } of [...base.documents.values(), ...files.values()]) {
    addTo(catalogue.named, baseName(path), path);
    for (const former of former_paths) catalogue.moved.set(former.path, path);
  }
  for (const { path, defines = [] } of files.values())
    for (const symbol of defines) addTo(catalogue.definers, symbol, path);
  return catalogue;
}

function byPath<R extends { path: string; present: boolean }>(records: readonly R[]): Map<string, R> {
  const present = records.filter((record) => record.present).sort((a, b) => compareText(a.path, b.path));
  return new Map(present.map((record) => [record.path, record]));
}

/** Every feature numbers its ids from 1 again, so each is worked out once. */
type Spellings = Map<string, { key: string; family: string }>;

function addDocument(catalogue: Catalogue, document: DocumentRecord, spellings: Spellings): void {
  const folder = scopeOf(document.path);
  const scope = catalogue.scopes.get(folder) ?? { feature: document.feature, keys: new Set(), families: new Set() };
  catalogue.scopes.set(folder, scope);
  const name = (place: Place, names: readonly string[] = []): void => {
    for (const key of new Set(names.map(nameKey))) addTo(catalogue.names, key, place);
  };
  name(wholeOf(document), document.names);
  for (const part of document.parts) {
    const definition = new Definition(document, part, folder);
    addTo(catalogue.parts, document.path, definition);
    if (part.names) name(definition, part.names);
    const id = citableId(part);
    if (id === null || part.local) continue;
    const spelled = spellings.get(id) ?? { key: idKey(id), family: idFamily(id) };
    spellings.set(id, spelled);
    addTo(catalogue.definitions, spelled.key, definition);
    scope.keys.add(spelled.key);
    scope.families.add(spelled.family);
  }
}

/** How a text would cite a part. A bare `2.1` may be a task or a requirement. */
export function citableId({ key, type, section }: DocumentPart): string | null {
  if (section) return null;
  return /^[\d.]+$/.test(key) ? `${type === 'plan' ? 'Task' : 'Requirement'} ${key}` : key;
}

export function scopeOf(path: string): string {
  return featureOf(path)?.folder ?? folderOf(path);
}

export function wholeOf(document: DocumentRecord): Place {
  return { ref: artifactRef(document.path, null, document.type), document, part: null };
}

/** Whether a prompt or a branch could call on the documents in words that no record of citations holds. */
export function hasNames({ names, documents }: Catalogue): boolean {
  return (
    names.size > 0 || CONVENTIONS.some(({ data }) => data && [...documents.keys()].some((path) => data.file.test(path)))
  );
}

export function fileRef(catalogue: Catalogue, path: string): ArtifactRef {
  const type = catalogue.documents.get(path)?.type ?? artifactType(path, catalogue.rules.artifactTypes);
  return artifactRef(path, null, type);
}

export function addTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}
