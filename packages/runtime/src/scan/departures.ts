import { join } from 'node:path';
import type { Context } from '@throughline/core/ports';
import { type DocumentRecord, type FileRecord, scannedId } from '@throughline/core/records';
import type { Project } from '../project/index.ts';
import { formerPathsOf, type Held, type Scanned } from './held.ts';
import type { Survey } from './survey.ts';
import type { Timeline } from './timeline.ts';
import { statOf } from './watch.ts';

/**
 * What the last scan saw here and is gone now, and what git's history has deleted. A record may come from an export
 * or another clone, so a file's absence from this disk proves nothing by itself.
 */
export function gonePaths({ root }: Project, survey: Survey, timeline: Timeline, seen: Iterable<string>): string[] {
  const deleted = [...timeline.leftAt.keys()].filter((path) => !statOf(join(root, path)));
  return [...new Set([...seen, ...deleted])].filter((path) => !survey.files.has(path));
}

/** The records that end: those of gone paths, and the old one of a file that became, or stopped being, a document. */
export function departures(
  { checkout, now }: Context,
  gone: readonly string[],
  present: Scanned,
  { survey, timeline, held }: { survey: Survey; timeline: Timeline; held: Held },
): Scanned {
  const absent = <R extends DocumentRecord | FileRecord>(record: R): R => ({
    ...record,
    present: false,
    // An undone rename, or one on another branch, has left the file under its old name.
    former_paths: formerPathsOf(record.path, timeline, held).filter(({ path }) => !survey.files.has(path)),
  });
  const unseen = gone
    .filter((path) => !held.documents.has(path) && !held.files.has(path))
    .map((path) => ({
      id: scannedId(checkout, path),
      checkout,
      path,
      present: false,
      tags: [],
      imports: [],
      former_paths: [],
    }));
  const pathsOf = (records: readonly { path: string }[]): string[] => [...gone, ...records.map(({ path }) => path)];
  const files = pathsOf(present.documents)
    .flatMap((path) => held.files.get(path) ?? [])
    .map((file) => (file.present ? { ...file, gone_at: now() } : file));
  return {
    documents: pathsOf(present.files)
      .flatMap((path) => held.documents.get(path) ?? [])
      .map(absent),
    files: [...files, ...unseen].map(absent),
  };
}
