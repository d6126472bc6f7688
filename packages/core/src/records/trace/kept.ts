import type { Described, SchemaParts } from '../schemas/parts.ts';

export const CHECK_STATUSES = ['passed', 'failed', 'unknown'] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];
const CHECK_KINDS = ['test', 'build', 'lint'] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

/** All that a step keeps of its calls' input and output. Each part is redacted and bounded, and holds no code. */
export interface Kept extends Described<typeof keptSchema> {}
export type Check = Kept['checks'][number];
export type ReviewComment = Kept['review_comments'][number];
export type MadeCommit = Kept['commits'][number];

export function keptSchema({ object, list, maybe, oneOf, id, text, texts, whole, flag }: SchemaParts) {
  return object({
    /** A plan that the step put to the person, whether or not they accepted it. */
    plan: maybe(text),
    /** The verdicts of test runners, compilers and linters, as their own output gave them. */
    checks: list(
      object({
        /** The call that heard the output. */
        call_id: id,
        /** The earlier call that started the command, where this one only waited. That call's check is `unknown`. */
        started_by: maybe(id),
        kind: oneOf(CHECK_KINDS),
        /** The part of the script that checks, such as `go test ./...`. */
        command: text,
        /** Whose output it was, such as `go` or `vitest`. */
        runner: maybe(text),
        status: oneOf(CHECK_STATUSES),
        /** It ran in a folder that is not this repository's. */
        outside: flag,
        /** Null where the runner printed no counts. */
        passed: maybe(whole),
        failed: maybe(whole),
        skipped: maybe(whole),
        /** The names of the first failing tests. */
        failing: texts,
        /** The first line of each of the first errors. */
        errors: texts,
      }),
    ),
    /** The comments on a pull request that the agent fetched. */
    review_comments: list(object({ call_id: id, author: maybe(text), path: maybe(text), line: maybe(whole), text })),
    /** What it told subagents. `subagent_id` is there where the call's result gave it. */
    briefs: list(object({ call_id: id, subagent_id: maybe(id), text })),
    /** What the person answered when it asked through a tool. */
    answers: list(object({ call_id: id, question: maybe(text), answer: text })),
    /** The commits that it made. `sha` is as git printed it, so usually short. */
    commits: list(object({ sha: maybe(text), subject: text })),
  });
}

export function nothingKept(): Kept {
  return { plan: null, checks: [], review_comments: [], briefs: [], answers: [], commits: [] };
}

/** How a check ended, without the words of its command and its output. */
export function wordlessCheck(check: Check): Check {
  return { ...check, command: check.runner ?? check.kind, failing: [], errors: [] };
}
