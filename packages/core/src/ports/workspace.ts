import type { Change } from '../records/index.ts';

export interface Commit {
  sha: string;
  subject: string;
  author: string;
  /** A rebase or an amend keeps this and moves `committedAt`. Both are whole seconds. */
  authoredAt: string;
  committedAt: string;
  /** Set on a line's commit where this clone can't look behind it, so the line may come from an earlier one. */
  historyCut?: 'shallow' | 'missing_object';
}

export interface CommitMessage {
  commit: Commit;
  /** What follows the subject, without the trailers. */
  body: string;
  trailers: { key: string; value: string }[];
}

/** A session as one of Entire's checkpoints holds it. A commit names its checkpoint in a trailer. */
export interface CheckpointedSession {
  checkpoint: string;
  sessionId: string;
  savedAt: string;
  /** The branch that was committed to. */
  branch: string | null;
  /** The commit's files that Entire puts down to it. */
  paths: string[];
  /** False where this clone lacks that copy, so that the session's stored steps may stop well before it. */
  hasTranscript: boolean;
}

/** Lines count from 1, both ends included. */
export interface LineSpan {
  startLine: number;
  endLine: number;
}

/** Where git says that some lines come from. */
export interface Origin extends LineSpan {
  /** Null for lines that aren't committed. */
  commit: Commit | null;
  /** Where the first of them stood in that commit. */
  firstLineThen: number;
  /** The file's names before that commit, and in it. */
  paths: string[];
}

export type Unreadable = 'missing' | 'ignored' | 'binary' | 'too_large';

export type SourceFile = { text: string; tracked: boolean } | { unreadable: Unreadable };

/** A regular file that git doesn't ignore. */
export interface CheckoutFile {
  path: string;
  /** Changes with its content, and when that is committed. */
  version: string;
  status: 'committed' | 'changed' | 'untracked';
}

export const MAX_SOURCE_BYTES = 5_000_000;

export interface FileDiff {
  path: string;
  previousPath: string | null;
  change: Change;
  /** The new side of each hunk. */
  hunks: { text: string; added: boolean; line: number }[][];
  removed: string[];
  /** For each removed line: its hunk, its line on the old side, and the line of the new side that follows it. */
  removedAt: { hunk: number; line: number; before: number }[];
}

export interface CommitDiff {
  commit: Commit;
  files: FileDiff[];
}

/** What HEAD has that its base lacks. */
export interface Branch {
  /** Null on a detached HEAD. */
  name: string | null;
  head: Commit;
  /** Where the two parted. Null where a shallow clone doesn't reach that far: the base itself is compared then. */
  fork: Commit | null;
  /** Oldest first. */
  commits: Commit[];
  files: FileDiff[];
}

/** A checkout on this disk. Paths are relative to its root, with forward slashes. */
export interface Workspace {
  readonly root: string;
  /** The file's text, or null where there is no such file inside the checkout. */
  read(path: string): Promise<string | null>;
  /** As `read`, for text that may be shown: never that of an ignored file, or of a link to one. */
  source(path: string): Promise<SourceFile>;
  /** As `source`, with where each line comes from. There are no origins for a file that git doesn't know. */
  sourceWithOrigins(path: string): Promise<{ text: string; origins: Origin[] } | { unreadable: Unreadable }>;
  /** Follows some lines across the files that they moved between, which is slow. */
  movedOrigins(path: string, lines: readonly LineSpan[]): Promise<Origin[]>;
  /** Every file that git tracks. */
  trackedPaths(): Promise<readonly string[]>;
  /** The newest commits of any local branch, or of HEAD. */
  latestCommits(count: number): Promise<readonly Commit[]>;
  files(): Promise<CheckoutFile[]>;
  /** How many lines each of these files has. Those that are empty or binary are left out. */
  lineCounts(paths: readonly string[]): Promise<Map<string, number>>;
  /** For those of these files that a commit of HEAD has changed since a time, when the last such was committed. */
  lastCommitted(paths: readonly string[], since: string): Promise<Map<string, string>>;
  /** Tracked files that differ from HEAD. */
  dirtyPaths(): Promise<string[]>;
  /** The commits of HEAD that changed a file since a time, oldest first. */
  commitsSince(path: string, time: string): Promise<Commit[]>;
  /** A file as the last commit of HEAD to change it before a time left it. Null where none had it. */
  committedBefore(path: string, time: string): Promise<{ commit: Commit; text: string } | null>;
  /** Null where the name is not that of a commit. */
  commit(ref: string): Promise<Commit | null>;
  commitMessages(shas: readonly string[]): Promise<CommitMessage[]>;
  /** The sessions of those of these checkpoints that the clone holds. */
  checkpointedSessions(ids: readonly string[]): Promise<CheckpointedSession[]>;
  /** The text of git-ai's note on each of these commits that has one. */
  authorshipNotes(shas: readonly string[]): Promise<Map<string, string>>;
  hasAuthorshipNotes(): Promise<boolean>;
  /** Each commit against its first parent, for one file or for all. */
  commitDiffs(shas: readonly string[], path?: string): Promise<CommitDiff[]>;
  /** The tracked files on the disk against a commit. */
  uncommittedDiff(sha: string): Promise<FileDiff[]>;
  /** Each file that git neither tracks nor ignores, as a diff that creates it. */
  untrackedDiff(): Promise<FileDiff[]>;
  /** What `.gitattributes` says of these files' being generated. Those that it is silent on are left out. */
  markedGenerated(paths: readonly string[]): Promise<Map<string, boolean>>;
  /** The ref of the branch that work is merged into, or null where that can't be told. */
  defaultBranch(): Promise<string | null>;
  branch(base: string): Promise<Branch>;
  /** The branch that is checked out, or null on a detached HEAD. */
  branchName(): Promise<string | null>;
  /** The files and the history as they would be in a clean checkout of this commit. */
  at(sha: string): Workspace;
}
