import { isAbsolutePath } from '@throughline/core/paths';
import type { Project } from '../project/index.ts';
import type { EvidenceTally, Intake } from './intake.ts';
import { takeInLog } from './logs.ts';
import { takeInThinking } from './thinking.ts';
import { takeInTrail } from './trail.ts';
import { type FileKind, presentFiles, saveWatchlist, sourceOf, TRAIL_READER, type Watchlist } from './watch.ts';

/** Reads the changed files into the store, and only then notes them as read. */
export async function takeIn(
  project: Project,
  watchlist: Watchlist,
  changed: Watchlist,
  named: ReadonlySet<string>,
): Promise<EvidenceTally> {
  const tally: EvidenceTally = {
    filesRead: 0,
    filesUnchanged: presentFiles(watchlist).filter((path) => !changed.has(path)).length,
    records: 0,
    thoughts: 0,
    problems: [],
  };
  const intake: Intake = { project, source: sourceOf(project), watchlist, changed, named, tally };
  const { store } = project.context;
  const ofKind = (kind: FileKind): string[] =>
    [...changed].flatMap(([path, file]) => (file.kind === kind ? [path] : []));

  // Logs that have shrunk go first, so lines that moved to another log end up present. A manifest may add more logs.
  const known = ([path]: [string, unknown]): number => Number(watchlist.has(path));
  intake.changed = changed = new Map([...changed].sort((a, b) => known(b) - known(a)));
  for (const [path, file] of changed) if (file.kind === 'log') await takeInLog(intake, path, file);
  await store.settle();
  if (ofKind('trail').length > 0) await takeInTrail(intake, ofKind('trail'));
  await store.settle();

  // What has just been read may name the task of thoughts that had none.
  for (const [path, file] of watchlist) if (file.unfiled && !changed.has(path)) changed.set(path, file);
  for (const [path, file] of changed) if (file.kind === 'thinking') await takeInThinking(intake, path, file);
  await store.settle();

  for (const [path, file] of changed) {
    if (file.stamp !== null) tally.filesRead++;
    const waits = file.unfiled || (file.unknownCommits?.length ?? 0) > 0;
    // A file from elsewhere is read when it is named. It is kept in mind only while something about it is open.
    if (isAbsolutePath(path) && (!waits || file.stamp === null)) watchlist.delete(path);
    else watchlist.set(path, file.kind === 'trail' ? { ...file, reader: TRAIL_READER } : file);
  }
  await saveWatchlist(project, watchlist);
  return tally;
}
