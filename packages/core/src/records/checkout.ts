import type { ArtifactType } from './artifact.ts';
import { derivedId } from './ids.ts';

/** The id of a checkout's document or file record. */
export function scannedId(checkout: string, path: string): string {
  return derivedId('scanned', checkout, path);
}

/** An id or a path as a file writes it, and where. */
export interface Mention {
  text: string;
  line: number;
  /** In a document, the first line of its paragraph, list item or table row. */
  block?: number;
}

/** An id in a comment or a test's name. */
export interface Tag extends Mention {
  /** The feature that its line names, else the one whose documents changed in the commit that wrote it. */
  feature?: string;
}

/** A name that a file had, and when git's history shows it ending. */
export interface FormerPath {
  path: string;
  until: string;
}

/** A requirement, a design section or a plan's task. */
export interface DocumentPart {
  key: string;
  type: ArtifactType;
  title: string;
  text: string;
  line: number;
  /** Its key is its heading's anchor, and no id that a text could cite. */
  section?: true;
  /** The key of the part that this one lies in. */
  within?: string;
  /** Of the words alone, so re-wrapping is no change. */
  text_hash: string;
  /** When the words last changed. Null where they are as first written. */
  changed_at: string | null;
  ids: Mention[];
  paths: Mention[];
}

/** A requirements, design or plan document, as one checkout holds it. */
export interface DocumentRecord {
  id: string;
  checkout: string;
  path: string;
  present: boolean;
  type: ArtifactType;
  convention: string;
  title: string | null;
  /** The folder within which its ids are unique, which is also the epic. */
  feature: string | null;
  parts: DocumentPart[];
  /** Mentions outside every part. */
  ids: Mention[];
  paths: Mention[];
  /** Renames that git knows of, newest first. */
  former_paths?: FormerPath[];
  /** Ids that it defines a second time. The first definition stands. */
  repeated?: Mention[];
}

/** Any other file of a checkout. */
export interface FileRecord {
  id: string;
  checkout: string;
  path: string;
  present: boolean;
  tags: Tag[];
  imports: Mention[];
  /** Renames that git knows of, newest first. */
  former_paths: FormerPath[];
  /** Features that its comments name, which say whose ids its tags are. */
  features?: string[];
  /**
   * When it was changed, by anyone. Once this is later than every requirement's change it is left alone,
   * so everyday edits add no versions.
   */
  changed_at?: string;
  /** When a scan found it gone from a disk where it had been. */
  gone_at?: string;
}

/** A commit whose message cites ids. */
export interface CommitRecord {
  id: string;
  sha: string;
  subject: string;
  ids: string[];
  /** The files that it added or changed. */
  paths: string[];
  /** Paths and features that its message names. */
  named?: string[];
  timestamp: string;
}
