import { scopeOf } from '../linking/index.ts';
import {
  canonicalJson,
  type DocumentPart,
  type DocumentRecord,
  type FileRecord,
  pathsOfFile,
} from '../records/index.ts';
import { DETAILS, detailKey } from './reliance.ts';

const differ = (a: unknown, b: unknown): boolean => canonicalJson(a ?? null) !== canonicalJson(b ?? null);

/** Keys that are no part of a document's shape, at any depth. A mention has a line and a block. */
const NOT_SHAPE = new Set(['stamp', 'line', 'block']);
const NO_DETAILS = Object.fromEntries(DETAILS.map((field) => [field, null]));

function shapeOf(document: DocumentRecord): unknown {
  const bare = { ...document, title: null, parts: document.parts.map((part) => ({ ...part, ...NO_DETAILS })) };
  return JSON.parse(JSON.stringify(bare, (key, value) => (NOT_SHAPE.has(key) ? undefined : value)));
}

function placesOf(document: DocumentRecord): unknown {
  return [
    document.ids,
    document.paths,
    document.parts.map(({ line, ids, paths, symbols = [] }) => [line, ids, paths, symbols]),
  ];
}

/** What is new in a checkout's documents and files, told from each record's versions. */
export class CheckoutChanges {
  /** By document, its changed parts as last seen in any of its new versions. */
  readonly documents = new Map<string, Map<string, DocumentPart>>();
  /** Documents that came or went, or changed in more than their details. */
  readonly reshaped = new Set<string>();
  /** The `detailKey`s of what changed in the others. */
  readonly details = new Set<string>();
  /** By path, a changed file's old and new versions. */
  readonly files = new Map<string, FileRecord[]>();
  /** Those versions of the files that came, went or moved, or define other symbols. A mention may mean another file now. */
  readonly displaced: FileRecord[] = [];
  /** Paths at either end of a rename. */
  readonly moved = new Set<string>();
  /** The names of the units that are in doubt, by kind. Linking adds those that the displaced files bear on. */
  readonly units = {
    contents: new Set<string>(),
    documents: new Set<string>(),
    tags: new Set<string>(),
    test: new Set<string>(),
    commit: new Set<string>(),
  };

  addDocument(now: DocumentRecord, before: DocumentRecord | null): void {
    const { path } = now;
    const alike = before && !differ(shapeOf(now), shapeOf(before)) ? before : null;
    const changed = now.parts.filter((part, i) => !alike || differ(part, alike.parts[i]));
    const parts = this.documents.get(path) ?? new Map<string, DocumentPart>();
    for (const part of changed.toReversed()) parts.set(part.key, part);
    this.documents.set(path, parts);

    if (!alike) {
      this.reshaped.add(path);
      this.#addRenames([now, before ?? now]);
    }
    if (!alike || differ(placesOf(now), placesOf(alike))) {
      this.units.contents.add(path);
      this.units.documents.add(scopeOf(path));
    }
    for (const field of DETAILS)
      if (alike?.parts.some((part, i) => part[field] !== now.parts[i]?.[field]))
        this.details.add(detailKey(field, path));
  }

  addFile(now: FileRecord, before: FileRecord | null): void {
    const versions = before ? [before, now] : [now];
    const changed = (...fields: (keyof FileRecord)[]): boolean =>
      !before || fields.some((field) => differ(now[field], before[field]));
    this.files.set(now.path, [...(this.files.get(now.path) ?? []), ...versions]);
    if (changed('present', 'former_paths', 'defines')) this.displaced.push(...versions);
    if (changed('former_paths')) this.#addRenames(versions);
    if (
      changed('present', 'former_paths', 'defines', 'tags', 'features') &&
      versions.some(({ tags }) => tags.length > 0)
    )
      this.units.tags.add(now.path);
    if (changed('present', 'imports')) this.units.test.add(now.path);
  }

  #addRenames(versions: readonly (DocumentRecord | FileRecord)[]): void {
    for (const paths of versions.map(pathsOfFile)) if (paths.length > 1) for (const path of paths) this.moved.add(path);
  }
}
