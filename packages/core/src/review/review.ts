import { redactedAgain } from '../append/index.ts';
import { requireWorkspace } from '../lines/index.ts';
import { declarationsBehind, type OriginNote, originNotes } from '../origins/index.ts';
import type { Commit, CommitMessage, Context, ShareLevel } from '../ports/index.ts';
import type { TestRun } from '../queries/index.ts';
import { boundHunks } from './bound.ts';
import { type BranchWork, branchWork } from './branch.ts';
import type { BranchQuestion } from './diff.ts';
import { generatedAmong } from './generated.ts';
import { groupsOf, type ReviewGroup, type Surroundings } from './groups.ts';
import { notesOn } from './notes/index.ts';
import type { Note } from './notes/note.ts';
import { outgoing } from './outgoing.ts';
import { branchRuns, runsSince } from './runs.ts';

export type { ReviewFile, ReviewGroup } from './groups.ts';

export interface ReviewQuestion extends BranchQuestion {
  /** For a review that leaves this machine. Without it, nothing is held back. */
  level?: ShareLevel | null | undefined;
}

/** A diff, regrouped by goal, with what a reviewer would want to know first. */
export interface Review {
  base: string;
  branch: string | null;
  head: Commit;
  /** Null where a shallow clone doesn't reach that far. The base itself is compared then. */
  fork: Commit | null;
  uncommitted: boolean;
  level: ShareLevel;
  commits: CommitMessage[];
  fileCount: number;
  added: number;
  removed: number;
  /** The changed lines of the files that are too long to show. Counts and notes still cover them. */
  omittedLines: number;
  notes: Note[];
  /** Which records are not this machine's own account. A dispute is a note instead. */
  origins: OriginNote[];
  /** The agents' runs since the first edit, oldest first. */
  testRuns: TestRun[];
  groups: ReviewGroup[];
}

export async function review(ctx: Context, question: ReviewQuestion): Promise<Review> {
  const work = await branchWork(ctx, question);
  const found = await reviewOf(question.level ? outgoing(ctx) : ctx, work, question.level ?? 'prompts');
  found.omittedLines = boundHunks(found.groups.flatMap(({ files }) => files));
  if (!question.level) return found;
  // Titles come from the index, and not from a step that was just read.
  return {
    ...found,
    groups: found.groups.map((group) => ({ ...group, title: redactedAgain(group.title, ctx.rules) })),
  };
}

export async function reviewOf(ctx: Context, work: BranchWork, level: ShareLevel): Promise<Review> {
  const { base, name, head, fork, uncommitted, commits, files } = work.branch;
  const [generated, messages, runs] = await Promise.all([
    generatedAmong(ctx, files),
    requireWorkspace(ctx).commitMessages(commits.map(({ sha }) => sha)),
    branchRuns(ctx, work),
  ]);
  const around: Surroundings = { work, level, generated, messages, runs };
  const groups = await groupsOf(ctx, around);
  const revisions = work.parts.flatMap((part) => part.revisions);
  const steps = [
    ...revisions.flatMap(({ cot_trace_id, turn_id }) => [cot_trace_id, turn_id]),
    ...groups.flatMap(({ reasons }) => reasons.map(({ traceId }) => traceId)),
    ...runs.map(({ trace }) => trace.id),
  ];
  const declaration = await declarationsBehind(
    ctx,
    groups.flatMap((group) => group.files),
  );
  const origins = await originNotes(ctx, { declaration, trace: steps, revision: revisions.map(({ id }) => id) });
  return {
    base,
    branch: name,
    head,
    fork,
    uncommitted,
    level,
    commits: messages,
    fileCount: files.length,
    added: groups.reduce((sum, { added }) => sum + added, 0),
    removed: groups.reduce((sum, { removed }) => sum + removed, 0),
    omittedLines: 0,
    notes: await notesOn(ctx, around, groups, origins),
    origins: origins.filter(({ type }) => type !== 'disputed'),
    testRuns: runsSince(revisions[0], runs, level),
    groups,
  };
}
