import type { JsonObject } from '@throughline/core/records';
import type { Step } from '../steps/model.ts';

/** What the start of a transcript says about it. */
export interface TranscriptHead {
  /** For a subagent's file, the session that it works for. */
  sessionId: string;
  isSubagent: boolean;
  cwd: string | null;
  startedAt: string | null;
  /** Where the client names its folder only by a SHA-256. */
  cwdHash?: string | null;
  /** The address of the repository's remote, where the client notes it. */
  remote?: string | null;
}

/** Gathers one file's records into steps. */
export interface StepParser {
  push(record: JsonObject): void;
  /** Hands over the steps that can't grow any more. Until it has `caughtUp` with the file, it may hold some back. */
  take(caughtUp: boolean): Step[];
  /** The steps that it still holds, as they stand. */
  pending(): Step[];
  /**
   * What another parser must be given to go on from the next record, which is never anybody's words. Null where none
   * can go on from here. Left out where it needs nothing.
   */
  carried?(): JsonObject | null;
}

/** Where a reading can start, other than at the top. */
export interface Place {
  offset: number;
  carried: JsonObject;
}

/** Where an agent would keep the transcripts of a repository. */
export interface HistoryQuery {
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  roots: readonly string[];
  /** Whether a folder that lies below none of them may yet lead to the repository, or have been a worktree of it. */
  mayBeOurs(folder: string): boolean;
}

export interface LineProblem {
  /** Left out where the records aren't lines. */
  line?: number;
  reason: string;
}

/** A transcript's records. Each `read` goes on where the last one stopped. */
export interface RecordSource {
  read(maxLines?: number): Generator<JsonObject>;
  readonly problems: readonly LineProblem[];
  readonly unfinishedLine: number | null;
  /** How much has been read. */
  readonly offset: number;
}

/** One file that holds the sessions of every project. */
export interface SessionDatabase {
  files(query: HistoryQuery): string[];
  /** Their ids. Null where the file isn't this agent's database. */
  sessions(file: string): string[] | null;
  subagents(file: string, session: string): string[];
  changes(file: string, session: string): { count: number; writtenAt: number };
  size(file: string, session: string): number;
  records(file: string, session: string): RecordSource;
}

export interface TranscriptFormat {
  /** Null where this record doesn't show the file to be this agent's. */
  head(record: JsonObject, path: string): TranscriptHead | null;
  parser(path: string, head: TranscriptHead, carried?: JsonObject): StepParser;
  /**
   * Set where a parser that starts in the middle of a file soon gives the same steps as one that started at its top.
   * Returns a check of each record from there on: whether it leans on the part that wasn't read.
   */
  reachesBack?(): (record: JsonObject) => boolean;
  /** Folders to look through. They may not exist, and may hold other repositories' sessions too. */
  historyFolders(query: HistoryQuery): string[];
  /** Null where each session is a file. */
  database: SessionDatabase | null;
  /** Folders that hold nothing but this session's subagents. */
  subagentFolder(path: string, head: TranscriptHead): string | null;
  /** Whether a file that lies among the transcripts is the agent's own bookkeeping. */
  isCompanion(path: string): boolean;
  /** Whether a record is one that the agent writes even for a session in which nothing was said. */
  isPreamble(record: JsonObject): boolean;
}
