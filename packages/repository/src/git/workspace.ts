import type { Workspace } from '@throughline/core/ports';
import { checkpointedSessions } from '../checkpoints/index.ts';
import { checkoutFiles, committedFiles, lastCommitted, lineCounts } from './census.ts';
import {
  branch,
  branchName,
  commitDiffs,
  commitMessages,
  commitsSince,
  committedBefore,
  dirtyPaths,
  findCommit,
  uncommittedDiff,
} from './commits.ts';
import { latestCommits, pathsAt, trackedPaths } from './names.ts';
import { authorshipNotes, authorshipRefs } from './notes.ts';
import { blameAt, origins, sourceWithOrigins } from './origins.ts';
import { readCommitted, readInside, readSource } from './source.ts';
import { trunksOf } from './trunks.ts';
import { markedGenerated, untrackedDiff } from './working-files.ts';

export function openWorkspace(root: string): Workspace {
  return {
    ...historyOf(root, 'HEAD'),
    read: (path) => readInside(root, path),
    source: (path) => readSource(root, path),
    sourceWithOrigins: (path) => sourceWithOrigins(root, path),
    movedOrigins: (path, lines) => origins(root, path, lines),
    trackedPaths: () => trackedPaths(root),
    files: () => checkoutFiles(root),
    lineCounts: (paths) => lineCounts(root, [], paths),
    dirtyPaths: () => dirtyPaths(root),
    branchName: () => branchName(root),
  };
}

function workspaceAt(root: string, sha: string): Workspace {
  return {
    ...historyOf(root, sha),
    async read(path) {
      const file = await readCommitted(root, sha, path);
      return 'text' in file ? file.text : null;
    },
    source: (path) => readCommitted(root, sha, path),
    async sourceWithOrigins(path) {
      const file = await readCommitted(root, sha, path);
      return 'text' in file ? { text: file.text, origins: await blameAt(root, [sha], path) } : file;
    },
    movedOrigins: (path, lines) => blameAt(root, [sha], path, lines),
    trackedPaths: () => pathsAt(root, sha),
    files: () => committedFiles(root, sha),
    lineCounts: (paths) => lineCounts(root, [sha], paths),
    dirtyPaths: async () => [],
    branchName: async () => null,
  };
}

type FromDisk =
  | 'read'
  | 'source'
  | 'sourceWithOrigins'
  | 'movedOrigins'
  | 'trackedPaths'
  | 'files'
  | 'lineCounts'
  | 'dirtyPaths'
  | 'branchName';

function historyOf(root: string, head: string): Omit<Workspace, FromDisk> {
  return {
    root,
    lastCommitted: (paths, since) => lastCommitted(root, head, paths, since),
    commitsSince: (path, time) => commitsSince(root, head, path, time),
    committedBefore: (path, time) => committedBefore(root, head, path, time),
    latestCommits: (count) => latestCommits(root, head, count),
    commit: (ref) => findCommit(root, ref),
    commitMessages: (shas) => commitMessages(root, shas),
    checkpointedSessions: (ids) => checkpointedSessions(root, ids),
    authorshipNotes: (shas) => authorshipNotes(root, shas),
    hasAuthorshipNotes: async () => (await authorshipRefs(root)).length > 0,
    commitDiffs: (shas, path) => commitDiffs(root, shas, path),
    uncommittedDiff: (sha) => uncommittedDiff(root, sha),
    untrackedDiff: () => untrackedDiff(root),
    markedGenerated: (paths) => markedGenerated(root, paths),
    defaultBranch: async () => (await trunksOf(root))[0]?.ref ?? null,
    branch: (base) => branch(root, head, base),
    at: (sha) => workspaceAt(root, sha),
  };
}
