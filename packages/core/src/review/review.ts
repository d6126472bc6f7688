import { requireWorkspace } from '../lines/index.ts';
import type { Commit, CommitMessage, Context, ShareLevel } from '../ports/index.ts';
import { type BranchWork, branchWork } from './branch.ts';
import type { BranchQuestion } from './diff.ts';
import { generatedAmong } from './generated.ts';
import { groupsOf, type ReviewGroup, type Surroundings } from './groups.ts';
import type { Note } from './notes/note.ts';
import { scopeNotes } from './notes/scope.ts';
import { branchRuns } from './runs.ts';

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
  notes: Note[];
  groups: ReviewGroup[];
}

export async function review(ctx: Context, question: ReviewQuestion): Promise<Review> {
  return reviewOf(ctx, await branchWork(ctx, question), question.level ?? 'prompts');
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
    notes: await scopeNotes(ctx, around),
    groups,
  };
}
