import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  type HistoryQuery,
  historyCandidates,
  historyDatabases,
  openTranscript,
  sessionsInDatabase,
  type Transcript,
  type TranscriptHead,
} from '@throughline/agents/transcripts';
import { repositoryPath } from '@throughline/core/paths';
import { sha256 } from '@throughline/core/records';
import { nameFromUrl, usualName } from '@throughline/repository/git';
import type { Project } from '../../project/index.ts';
import { checkoutRoots, isOtherRepository } from '../../recording/index.ts';
import type { Environment } from '../../settings/index.ts';

export function isWithin(folder: string, root: string): boolean {
  return repositoryPath(join(folder, 'file'), root) !== null;
}

export function historyQuery(project: Project, env: Environment = process.env): HistoryQuery {
  return { home: env.HOME || env.USERPROFILE || homedir(), env, roots: checkoutRoots(project) };
}

/** The files in the agents' own folders that may hold this repository's sessions. */
export function historyFiles(project: Project, env?: Environment): string[] {
  return historyCandidates(historyQuery(project, env));
}

/** Returns a test of whether a session started in this repository: in a worktree, or in a clone of its remote. */
export function startedHere(project: Project): (head: TranscriptHead) => boolean {
  const roots = checkoutRoots(project);
  const hashes = new Set(roots.map(sha256));
  return ({ cwd, cwdHash, remote }) => {
    if (remote && nameFromUrl(remote) === usualName(project.context.repository)) return true;
    if (cwd === null) return hashes.has(cwdHash ?? '');
    return roots.some((root) => isWithin(cwd, root)) && !isOtherRepository(project.git?.commonDir ?? null, cwd);
  };
}

/** This repository's transcripts in the agents' own folders. */
export function findHistory(project: Project, env?: Environment): Transcript[] {
  const isOurs = startedHere(project);
  const stored = historyDatabases(historyQuery(project, env)).flatMap((file) => {
    try {
      return sessionsInDatabase(file) ?? [];
    } catch {
      // An import says what is wrong with it.
      return [];
    }
  });
  return [...historyFiles(project, env), ...stored]
    .flatMap((path) => openTranscript(path) ?? [])
    .filter(({ head }) => isOurs(head));
}
