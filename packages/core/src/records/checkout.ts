import type { ArtifactType } from './artifact.ts';

/** An id or a path as a file writes it, and where. */
export interface Mention {
  text: string;
  line: number;
}

/** A requirement, a design section or a plan's task. */
export interface DocumentPart {
  key: string;
  type: ArtifactType;
  title: string;
  text: string;
  line: number;
  /** Of the words alone, so re-wrapping is no change. */
  text_hash: string;
  /** When the words last changed, where that is known. */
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
}

/** Any other file of a checkout. */
export interface FileRecord {
  id: string;
  checkout: string;
  path: string;
  present: boolean;
  tags: Mention[];
  imports: Mention[];
  /** Renames that git knows of, newest first. */
  former_paths: { path: string; until: string }[];
}

/** A commit whose message cites ids. */
export interface CommitRecord {
  id: string;
  sha: string;
  subject: string;
  ids: string[];
  paths: string[];
  timestamp: string;
}
