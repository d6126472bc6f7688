import { type Kind, PLAIN } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';
import { mentionNames, moduleName, moduleOf, modulesSought, seekerName } from './names.ts';

export * from './names.ts';

/** A file of a checkout that is no document. */
export interface FileRecord extends Described<typeof schema> {}

/** An id in a comment or a test's name. */
export type Tag = FileRecord['tags'][number];

function schema({ object, list, optional, id, text, texts, flag, time, mention, formerPath }: SchemaParts) {
  const tag = object({
    ...mention.shape,
    /** The feature that its line names, else the one whose documents changed in the commit that wrote it. */
    feature: optional(text),
  });
  return object({
    id,
    checkout: text,
    path: text,
    present: flag,
    tags: list(tag),
    imports: list(mention),
    /** Renames that git knows of, newest first. */
    former_paths: list(formerPath),
    /** Features that its comments name, which say whose ids its tags are. */
    features: optional(texts),
    /** The symbols that it defines, of those that some task asks for. */
    defines: optional(texts),
    /**
     * When it was changed, by anyone. Once this is later than every requirement's change it is left alone,
     * so everyday edits add no versions.
     */
    changed_at: optional(time),
    /** When a scan found it gone from a disk where it had been. */
    gone_at: optional(time),
  });
}

export const fileKind = {
  schema,
  noun: ['scanned file', 'scanned files'],
  fields: {
    id: PLAIN,
    checkout: PLAIN,
    path: PLAIN,
    present: PLAIN,
    tags: PLAIN,
    imports: PLAIN,
    former_paths: PLAIN,
    features: PLAIN,
    defines: PLAIN,
    changed_at: PLAIN,
    gone_at: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: { checkout: 'keyword', path: 'keyword', present: 'boolean', moved: 'boolean', known_as: 'keywords' },
    lookups: [['checkout', 'path'], ['moved'], ['known_as']],
  },
  derived: {
    moved: (file) => file.former_paths.length > 0,
    known_as: (file) =>
      file.present
        ? [...mentionNames(file), moduleName(moduleOf(file.path)), ...modulesSought(file).map(seekerName)]
        : [],
  },
  mode: 'latest',
  claims: (file) => ({ ...file }),
  sharedFrom: 'lineage',
  // It holds only what its path and imports say anyway.
  erasedBy: { id: false, text: false, session: false },
  expires: false,
} satisfies Kind<FileRecord>;
