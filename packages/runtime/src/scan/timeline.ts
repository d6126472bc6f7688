import type { FormerPath } from '@throughline/core/records';
import { followRenames, type LoggedCommit, readHistory } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import type { Survey } from './survey.ts';
import { savedAtOf } from './watch.ts';

/** What git says has happened since the last scan. */
export interface Timeline {
  commits: LoggedCommit[];
  formerPaths: Map<string, FormerPath[]>;
  leftAt: Map<string, string>;
  /** The paths that are not as HEAD has them. */
  pending: string[];
  /** When any of the others was last saved. */
  lastSaved: number;
  isCommitted(path: string): boolean;
  /** Whether a changed file is known to be one that git doesn't track. */
  isUntracked(path: string): boolean;
  /** When a file last changed. Null where that was before the last scan. */
  changedAt(path: string): string | null;
  /** A commit's time, placed within its second by the files' own times. */
  commitTime(wholeSeconds: number): string;
  /** When a file was last saved on this disk. */
  savedAt(path: string): string;
}

const iso = (ms: number): string => new Date(Math.min(ms, Date.now())).toISOString();

export async function readTimeline(
  { root, context }: Project,
  survey: Survey,
  since: string | null,
): Promise<Timeline> {
  const { files, head } = survey;
  const [history, pending] = await Promise.all([
    head !== null && head !== since ? readHistory(root, head, since) : null,
    survey.pending(),
  ]);
  const commits = history?.commits ?? [];
  const staged = (pending?.renames ?? []).map(([from, path]) => ({ status: 'R', path, from }));
  const fates = followRenames([
    { at: context.now(), changes: staged },
    ...commits.map(({ committedAt, changes }) => ({ at: iso(committedAt + 999), changes })),
  ]);

  const isCommitted = (path: string): boolean => pending !== null && !pending.paths.has(path);
  const lastSaved =
    survey.lastSaved ??
    [...files.paths()].filter(isCommitted).reduce((last, path) => Math.max(last, savedAtOf(files.get(path) ?? '')), 0);
  const commitTime = (at: number): string => iso(Math.min(Math.max(at, lastSaved), at + 999));
  const savedAt = (path: string): string => iso(savedAtOf(files.get(path) ?? '') || Date.now());
  return {
    commits,
    ...fates,
    lastSaved,
    pending: [...(pending?.paths ?? [])],
    isCommitted,
    isUntracked: (path) => pending?.untracked.has(path) === true,
    commitTime,
    savedAt,
    changedAt(path) {
      const committed = history?.changedAt.get(path);
      return !isCommitted(path) ? savedAt(path) : committed === undefined ? null : commitTime(committed);
    },
  };
}
