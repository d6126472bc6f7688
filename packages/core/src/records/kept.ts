export const CHECK_STATUSES = ['passed', 'failed', 'unknown'] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];
export const CHECK_KINDS = ['test', 'build', 'lint'] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

/** The verdict of a test runner, a compiler or a linter, as its own output gave it. */
export interface Check {
  /** The call that heard the output. */
  call_id: string;
  /** The earlier call that started the command, where this one only waited for it. That call's check is `unknown`. */
  started_by: string | null;
  kind: CheckKind;
  /** The part of the script that checks, such as `go test ./...`. */
  command: string;
  /** Whose output it was, such as `go` or `vitest`. */
  runner: string | null;
  status: CheckStatus;
  /** It ran in a folder that is not this repository's. */
  outside: boolean;
  /** Null where the runner printed no counts. */
  passed: number | null;
  failed: number | null;
  skipped: number | null;
  /** The names of the first failing tests. */
  failing: string[];
  /** The first line of each of the first errors. */
  errors: string[];
}

/** A comment on a pull request that the agent fetched, without its code. */
export interface ReviewComment {
  call_id: string;
  author: string | null;
  path: string | null;
  line: number | null;
  text: string;
}

/** What a step told a subagent. */
export interface Brief {
  call_id: string;
  /** The subagent's own id, where the call's result gave it. */
  subagent_id: string | null;
  text: string;
}

/** What the person answered when the agent asked through a tool. */
export interface Answer {
  call_id: string;
  question: string | null;
  answer: string;
}

export interface MadeCommit {
  /** As git printed it, so usually short. */
  sha: string | null;
  subject: string;
}

/** All that a step keeps of its calls' input and output. Each part is redacted and bounded, and holds no code. */
export interface Kept {
  /** A plan that the step put to the person, whether or not they accepted it. */
  plan: string | null;
  checks: Check[];
  review_comments: ReviewComment[];
  briefs: Brief[];
  answers: Answer[];
  commits: MadeCommit[];
}
