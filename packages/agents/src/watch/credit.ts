import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type FingerprintOptions, fingerprint, fingerprintEdits } from '@throughline/core/lines';
import type { Fingerprints } from '@throughline/core/records';
import { decodeText, detectEncoding } from '@throughline/core/text';
import { type Edit, newEdit } from '../steps/model.ts';
import type { Activity } from './activity.ts';
import { type Content, compareTrees, type FileDifference, type TreeHistory } from './compare.ts';
import { names } from './reach.ts';
import { pairRenames } from './renames.ts';
import type { Snapshot, TreeState } from './snapshot.ts';

export interface FinishedCommand {
  activity: Activity;
  after: Snapshot;
  /** Changes from before this moment aren't the command's: it may have waited long for a person's approval. */
  ranFrom: number;
  others: readonly Activity[];
}

/** The changes that a command made itself: not those that git brought in, nor those of a person or another tool. */
export async function editsOfCommand(
  command: FinishedCommand,
  history: TreeHistory,
  options: FingerprintOptions,
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const after of command.after) {
    const before = command.activity.before?.find(({ prefix }) => prefix === after.prefix);
    // With no look at the tree beforehand, HEAD stands in for it, and only files that the command names count.
    const { files, tookCommits } = await compareTrees(
      before ?? { ...after, dirty: [] },
      after,
      command.activity.startedAt,
      history,
    );
    const mixed = (file: FileDifference): boolean =>
      !before || mayBeFromGit(command.activity, { before, after, tookCommits }, file);
    const own = files.filter((file) => isOwn(command, after.prefix + file.path, file, mixed(file)));
    for (const file of pairRenames(own, command.activity.reach.moves)) {
      const [path, previousPath] = [after.prefix + file.path, file.previousPath && after.prefix + file.previousPath];
      edits.push(
        newEdit({
          path: join(command.activity.root, path),
          change: file.change,
          previousPath: previousPath && join(command.activity.root, previousPath),
          fingerprints: mixed(file) ? null : linesAdded(file, options),
          ambiguousWith: rivalsFor(command, path),
        }),
      );
    }
  }
  return edits;
}

/** For when git was too slow for a snapshot: the files that a command names, and that were written while it ran. */
export function editsOfNamedFiles(command: Omit<FinishedCommand, 'after'>, endedAt: number): Edit[] {
  const { reach, root } = command.activity;
  const wasWritten = (path: string): boolean => {
    try {
      const stats = lstatSync(join(root, path));
      return stats.isFile() && stats.mtimeMs >= command.ranFrom && stats.mtimeMs <= endedAt + 1;
    } catch {
      return false;
    }
  };
  // A moved file keeps its time, and what git put back has a new one.
  const paths = reach.moves || reach.takes !== 'nothing' ? [] : [...new Set(reach.named)].filter(wasWritten);
  return paths.map((path) => newEdit({ path: join(root, path), ambiguousWith: rivalsFor(command, path) }));
}

interface TreeChange {
  before: TreeState;
  after: TreeState;
  tookCommits: boolean;
}

/** What a clean move to other commits brought is known and already left out. Anything else from git is not. */
function mayBeFromGit({ reach }: Activity, { before, after, tookCommits }: TreeChange, file: FileDifference): boolean {
  if (reach.takes === 'files' || after.stashBytes < before.stashBytes || (after.conflicted && !before.conflicted))
    return true;
  if (after.stashBytes > before.stashBytes && file.wasDirty) return true;
  return tookCommits ? file.wasDirty : reach.takes === 'commits';
}

function isOwn(
  { activity, ranFrom, others }: FinishedCommand,
  path: string,
  file: FileDifference,
  mixed: boolean,
): boolean {
  if (file.changedAt !== null && file.changedAt < ranFrom && !activity.reach.moves) return false;
  if (names(activity.reach, path)) return true;
  const accountedFor = others.some(
    (other) => other.credited.includes(path) && (!other.isShell || isSameThread(other, activity)),
  );
  return activity.reach.anywhere && !mixed && !accountedFor;
}

function isSameThread(a: Activity, b: Activity): boolean {
  return a.session === b.session && a.agent === b.agent;
}

/** An agent of another session is named with it, since both may be the same client. */
function rivalsFor({ activity, others }: Pick<FinishedCommand, 'activity' | 'others'>, path: string): string[] {
  const rivals = others
    .filter((other) => !isSameThread(other, activity))
    .filter(({ reach }) => reach.anywhere || reach.takes !== 'nothing' || names(reach, path))
    .map(({ agent, session }) => (session === activity.session ? agent : `${agent} (session ${session})`));
  return [...new Set(rivals)];
}

function linesAdded({ before, after }: FileDifference, options: FingerprintOptions): Fingerprints | null {
  const [old, now] = [textIn(before), textIn(after)];
  if (!now || now === old) return null;
  if (before === null) return fingerprint(now, { ...options, wholeFile: true });
  return old === null ? null : fingerprintEdits([{ before: old, after: now }], { ...options, mayBeFormatted: true });
}

function textIn(content: Content): string | null {
  if (!(content instanceof Buffer)) return null;
  return content.includes(0) && detectEncoding(content) === 'utf-8' ? null : decodeText(content);
}
