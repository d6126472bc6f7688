import { hostname } from 'node:os';
import { folderOf } from '@throughline/core/paths';
import { derivedId } from '@throughline/core/records';
import { fileStamp, type Source } from '@throughline/evidence/files';
import { findLogs, findThinking, RECEIPTS_FOLDER } from '@throughline/evidence/receipts';
import { findTrailFiles } from '@throughline/evidence/trail';
import type { Project } from '../project/index.ts';

export type FileKind = 'log' | 'thinking' | 'trail';

/** What a checkout remembers of an evidence file, so that an unchanged one costs a single `stat`. */
export interface Watched {
  kind: FileKind;
  stamp: string | null;
  /** The `TRAIL_READER` of its last reading. */
  reader?: number;
  /** For a log, the part that has been read. */
  read?: { bytes: number; lines: number; hash: string };
  /** For a thinking export, that some of its thoughts have no task yet. */
  unfiled?: boolean;
  /** For a trail file, the commits that git may yet come to know. */
  unknownCommits?: string[];
}

/** Raise this when more is kept of a trail's files. Each is then read once more. */
export const TRAIL_READER = 1;

export type Watchlist = Map<string, Watched>;

export function sourceOf({ root, checkout, backend }: Project): Source {
  // On a shared server every clone has a checkout called "main".
  return { root, origin: backend.kind === 'sqlite' ? checkout : derivedId(hostname(), root) };
}

export function watchKey(project: Project): string {
  const { tenant, repository } = project.context;
  return `evidence:${derivedId(tenant, repository, sourceOf(project).origin)}`;
}

export async function loadWatchlist(project: Project): Promise<Watchlist> {
  return new Map((await project.context.state.get<[string, Watched][]>(watchKey(project))) ?? []);
}

export function saveWatchlist(project: Project, watchlist: Watchlist): Promise<void> {
  return project.context.state.set(watchKey(project), [...watchlist]);
}

/** The evidence files in their usual places, with logs at most `depth` folders down. */
export function discover(root: string, depth: number): Map<string, FileKind> {
  const logs = findLogs(root, '', depth);
  const thinking = [...new Set([RECEIPTS_FOLDER, ...logs.map(folderOf)])].flatMap((folder) =>
    findThinking(root, folder),
  );
  const as = (kind: FileKind, paths: string[]): [string, FileKind][] => paths.map((path) => [path, kind]);
  return new Map([...as('thinking', thinking), ...as('log', logs), ...as('trail', findTrailFiles(root))]);
}

/** Each file that is new or has changed, with its stamp from before it is read. */
export function changedFiles(root: string, watchlist: Watchlist, found: ReadonlyMap<string, FileKind>): Watchlist {
  const changed: Watchlist = new Map();
  for (const path of new Set([...watchlist.keys(), ...found.keys()])) {
    const watched = watchlist.get(path);
    const kind = watched?.kind ?? (found.get(path) as FileKind);
    const stamp = fileStamp(root, path);
    const isOutdated = kind === 'trail' && watched?.reader !== TRAIL_READER;
    if (isOutdated || stamp !== watched?.stamp) changed.set(path, { ...watched, kind, stamp });
  }
  return changed;
}

export function presentFiles(watchlist: Watchlist): string[] {
  return [...watchlist].flatMap(([path, { stamp }]) => (stamp === null ? [] : [path]));
}
