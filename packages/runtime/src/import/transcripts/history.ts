import { homedir } from 'node:os';
import {
  type HistoryQuery,
  historyCandidates,
  historyDatabases,
  openTranscript,
  sessionsInDatabase,
  type Transcript,
} from '@throughline/agents/transcripts';
import { sha256 } from '@throughline/core/records';
import { nameFromUrl, usualName } from '@throughline/repository/git';
import type { Project } from '../../project/index.ts';
import { checkoutRoots, isOtherRepository } from '../../recording/index.ts';
import type { Environment } from '../../settings/index.ts';
import { isWithin, throughLinks } from './links.ts';
import { isGone, wasWorktree } from './removed-worktrees.ts';

export function historyQuery(project: Project, env: Environment = process.env): HistoryQuery {
  const roots = checkoutRoots(project);
  const resolved = throughLinks(roots);
  const mayBeOurs = (folder: string): boolean => isGone(folder) || resolved(folder) !== folder;
  return { home: env.HOME || env.USERPROFILE || homedir(), env, roots, mayBeOurs };
}

/** The files in the agents' own folders that may hold this repository's sessions. */
export function historyFiles(project: Project, env?: Environment): string[] {
  return historyCandidates(historyQuery(project, env));
}

/**
 * Those that started in this repository: in a worktree, even one that is gone or was reached through a link, or in a
 * clone of its remote.
 */
export function startedHere(project: Project, transcripts: readonly Transcript[]): Transcript[] {
  const roots = checkoutRoots(project);
  const hashes = new Set(roots.map(sha256));
  const resolved = throughLinks(roots);
  const isInside = (folder: string): boolean =>
    roots.some((root) => isWithin(resolved(folder), root)) &&
    !isOtherRepository(project.git?.commonDir ?? null, folder);
  const elsewhere = new Map<string, Transcript[]>();
  const ours = new Set<Transcript>();
  for (const transcript of transcripts) {
    const { cwd, cwdHash, remote } = transcript.head;
    const isClone = remote && nameFromUrl(remote) === usualName(project.context.repository);
    if (isClone || (cwd === null ? hashes.has(cwdHash ?? '') : isInside(cwd))) ours.add(transcript);
    else if (cwd !== null) elsewhere.set(cwd, [...(elsewhere.get(cwd) ?? []), transcript]);
  }
  for (const [folder, own] of elsewhere) {
    const paths = own.map(({ path }) => path);
    if (isGone(folder) && wasWorktree(folder, paths, roots)) for (const transcript of own) ours.add(transcript);
  }
  return transcripts.filter((transcript) => ours.has(transcript));
}

/** This repository's transcripts in the agents' own folders. */
export function findHistory(project: Project, env?: Environment): Transcript[] {
  const stored = historyDatabases(historyQuery(project, env)).flatMap((file) => {
    try {
      return sessionsInDatabase(file) ?? [];
    } catch {
      // An import says what is wrong with it.
      return [];
    }
  });
  const all = [...historyFiles(project, env), ...stored].flatMap((path) => openTranscript(path) ?? []);
  return startedHere(project, all);
}
