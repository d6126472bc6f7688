import { fileStamp } from '@throughline/evidence/files';
import type { Project } from '../project/index.ts';
import { knownCommits } from './git-facts.ts';
import type { EvidenceTally } from './intake.ts';
import {
  changedFiles,
  discover,
  type FileKind,
  loadWatchlist,
  presentFiles,
  type Watchlist,
  watchKey,
} from './watch.ts';

export interface EvidenceRequest {
  /** How many folders down to look for logs. */
  depth?: number;
  /** Files to watch from now on, wherever in the repository they lie. */
  also?: ReadonlyMap<string, FileKind>;
  /** Files to read in full, whether or not they have changed. */
  named?: ReadonlyMap<string, FileKind>;
  /** Reads the unchanged files too. */
  again?: boolean;
}

/** Takes in the evidence files that have changed. Where none has, it costs a `stat` for each and loads no reader. */
export async function refreshEvidence(
  project: Project,
  { depth = 1, also = new Map(), named = new Map(), again = false }: EvidenceRequest = {},
): Promise<EvidenceTally> {
  const { root } = project;
  const found = discover(root, depth);
  for (const [path, kind] of also) found.set(path, kind);
  async function pending(): Promise<[Watchlist, Watchlist]> {
    const watchlist = await loadWatchlist(project);
    const changed = changedFiles(root, watchlist, found);
    const arrived = await knownCommits(
      root,
      [...watchlist.values()].flatMap(({ unknownCommits = [] }) => unknownCommits),
    );
    for (const [path, file] of watchlist)
      if (!changed.has(path) && file.unknownCommits?.some((commit) => arrived.has(commit))) changed.set(path, file);
    if (again) for (const [path, { kind }] of watchlist) changed.set(path, { kind, stamp: fileStamp(root, path) });
    for (const [path, kind] of named) changed.set(path, { kind, stamp: fileStamp(root, path) });
    return [watchlist, changed];
  }

  const [watchlist, changed] = await pending();
  if (changed.size === 0)
    return { filesRead: 0, filesUnchanged: presentFiles(watchlist).length, records: 0, thoughts: 0, problems: [] };
  const { takeIn } = await import('./take-in.ts');
  return project.context.state.exclusive(watchKey(project), async () =>
    takeIn(project, ...(await pending()), new Set(named.keys())),
  );
}
