import { historyDatabases, openTranscript, sessionsInDatabase } from '@throughline/agents/transcripts';
import { counted } from '@throughline/core/text';
import { unreadable } from '../files.ts';
import type { ImportJob } from '../importer.ts';
import { historyQuery, startedHere } from './history.ts';
import { isWithin } from './links.ts';

/** Takes the job's databases, and returns the addresses of the sessions in them that may be this repository's. */
export function databaseSessions(job: ImportJob): string[] {
  const files = job.bare ? historyDatabases(historyQuery(job.project, job.env)) : [...job.files];
  return files.flatMap((file) => {
    try {
      const all = sessionsInDatabase(file);
      if (all) job.files.delete(file);
      return !all || job.bare ? (all ?? []) : chosen(job, file, all);
    } catch (error) {
      job.files.delete(file);
      job.skip(file, unreadable(error));
      return [];
    }
  });
}

/** A named transcript counts as this repository's, but a database holds its user's other projects too. */
function chosen({ project, root, skip }: ImportJob, file: string, all: string[]): string[] {
  const sessions = all.flatMap((address) => openTranscript(address) ?? []);
  const below = (folder: string): string[] =>
    sessions.flatMap(({ head, path }) => (isWithin(head.cwd ?? '', folder) ? path : []));
  const found = root ? below(root) : startedHere(project, sessions).map(({ path }) => path);
  if (found.length > 0) return found;
  const folders = [...new Set(sessions.flatMap(({ head }) => head.cwd ?? []))].sort();
  if (!root && folders.length === 1) return all;
  const held = `${counted(folders.length, 'folder')}${folders[0] ? `, such as ${folders[0]}` : ''}`;
  skip(file, `it holds sessions of ${held}, and none of ${root ?? 'this one'}. Name the right one with --root`);
  return [];
}
