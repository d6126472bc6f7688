import type { Project } from '../project/index.ts';
import type { Environment } from '../settings/index.ts';

export interface ImportOptions {
  /** Files and folders. With none: this repository's history from the agents' own folders, and its evidence. */
  paths?: readonly string[];
  /** Where the repository was when the files were recorded. */
  root?: string | undefined;
  /** Reads unchanged files again too, and lets the new reading win. */
  refresh?: boolean | undefined;
  /** The named exports are this machine's own backups. */
  own?: boolean | undefined;
  /** With no paths, fetches what others have shared: from this remote, or with `true` from the usual one. */
  fetch?: string | boolean | undefined;
  /** Where the agents' folders are looked up. */
  env?: Environment;
  onProgress?: (progress: ImportProgress) => void;
}

export interface ImportProgress {
  stage: 'reading' | 'linking';
  bytesDone: number;
  bytesTotal: number;
  steps: number;
}

/** Something that was left out, or only partly understood. */
export interface Skipped {
  path: string;
  /** Null where it is the whole file. */
  line: number | null;
  reason: string;
}

export interface ImportJob extends ImportOptions {
  project: Project;
  /** True where no path was named, so that each importer looks in its own places. */
  bare: boolean;
  /** The named files, and those below the named folders, that no importer has taken. One that takes a file deletes it. */
  files: Set<string>;
  skip(path: string, reason: string, line?: number): void;
}

/** One importer's part of the summary. */
export interface Imported {
  /** Its key in the JSON summary. */
  kind: string;
  /** A label and its figures in words, for each line of the printed summary. */
  rows: [label: string, text: string][];
  figures: Record<string, unknown>;
}

/** Takes the files that it recognises by their content. Null where there was nothing for it. */
export type Importer = (job: ImportJob) => Promise<Imported | null>;
