import { type Kind, PLAIN, PUBLISHED } from '../kind.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';
import { HAS_REVISIONS, namesakeNames, namesMentioned } from './names.ts';

export * from './names.ts';

/** A requirements, design or plan document, as one checkout holds it. */
export interface DocumentRecord extends Described<typeof schema> {}

/** A requirement, a design section or a plan's task. */
export type DocumentPart = DocumentRecord['parts'][number];

/** How far a document says that some work has come. */
export type Mark = NonNullable<DocumentPart['mark']>;

function schema(parts: SchemaParts) {
  const { object, list, maybe, optional, exactly, id, text, whole, flag, time, artifactType, formerPath } = parts;
  const mentions = list(parts.mention);
  const part = object({
    key: text,
    type: artifactType,
    title: text,
    text,
    line: whole,
    /** Its key is its heading's anchor, and no id that a text could cite. */
    section: optional(exactly(true)),
    /** The key of the part that this one lies in. */
    within: optional(text),
    /** Of the words alone, so re-wrapping is no change. */
    text_hash: text,
    /** When the words last changed. Null where they are as first written. */
    changed_at: maybe(time),
    ids: mentions,
    paths: mentions,
    /** The functions and types that a task asks for, where it names no file. */
    symbols: optional(mentions),
    /** Its number starts again in each document, so only its own document and those below can cite it. */
    local: optional(exactly(true)),
    /** What else people call it, such as `phase 14`. */
    names: optional(list(text)),
    /** From its box or its status. Absent where it has neither. */
    mark: optional(parts.oneOf(['open', 'started', 'done'])),
    /** The names of the requirements that it restates. */
    above: optional(list(text)),
  });
  return object({
    id,
    checkout: text,
    path: text,
    present: flag,
    type: artifactType,
    convention: text,
    title: maybe(text),
    /** The folder within which its ids are unique, which is also the epic. */
    feature: maybe(text),
    parts: list(part),
    /** Mentions outside every part. */
    ids: mentions,
    paths: mentions,
    /** Renames that git knows of, newest first. */
    former_paths: optional(list(formerPath)),
    /** Ids that it defines a second time. The first definition stands. */
    repeated: optional(mentions),
    /** What prompts, branches and commits call it, such as `plan 14-04`. */
    names: optional(list(text)),
    /** The names or paths of what it carries out, surest first. */
    above: optional(list(text)),
  });
}

export const documentKind = {
  schema,
  noun: ['document', 'documents'],
  fields: {
    id: PLAIN,
    checkout: PLAIN,
    path: PLAIN,
    present: PLAIN,
    type: PLAIN,
    convention: PLAIN,
    title: PUBLISHED,
    feature: PLAIN,
    parts: PUBLISHED,
    ids: PLAIN,
    paths: PLAIN,
    former_paths: PLAIN,
    repeated: PLAIN,
    names: PLAIN,
    above: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: { checkout: 'keyword', path: 'keyword', present: 'boolean', moved: 'boolean', known_as: 'keywords' },
    lookups: [['checkout', 'path'], ['moved'], ['known_as']],
  },
  derived: {
    moved: (document) => Boolean(document.former_paths?.length),
    known_as: (document) => {
      const revised = document.parts.some(({ key }) => key.includes('~')) ? [HAS_REVISIONS] : [];
      return document.present
        ? [...new Set([...namesMentioned(document), ...namesakeNames(document), ...revised])]
        : [];
    },
  },
  mode: 'latest',
  claims: (document) => ({ ...document }),
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: false },
  expires: false,
} satisfies Kind<DocumentRecord>;
