import type { Workspace } from '@throughline/core/ports';
import { branch, branchName, commitDiffs, commitsSince, committedBefore, dirtyPaths, findCommit } from './commits.ts';
import { origins, sourceWithOrigins } from './origins.ts';
import { readInside, readSource } from './source.ts';

export function openWorkspace(root: string): Workspace {
  return {
    root,
    read: (path) => readInside(root, path),
    source: (path) => readSource(root, path),
    sourceWithOrigins: (path) => sourceWithOrigins(root, path),
    movedOrigins: (path, lines) => origins(root, path, lines),
    dirtyPaths: () => dirtyPaths(root),
    commitsSince: (path, time) => commitsSince(root, path, time),
    committedBefore: (path, time) => committedBefore(root, path, time),
    commit: (ref) => findCommit(root, ref),
    commitDiffs: (shas, path) => commitDiffs(root, shas, path),
    branch: (base) => branch(root, base),
    branchName: () => branchName(root),
  };
}
