export * from './answers.ts';
export * from './branch.ts';
export type { BranchDiff, BranchQuestion } from './diff.ts';
export { heldTo } from './groups.ts';
export type { Hunk, HunkLine } from './hunks.ts';
export * from './notes/note.ts';
export * from './outgoing.ts';
export * from './review.ts';
export { branchRuns, lastRuns, openFailures, verdictOf } from './runs.ts';
