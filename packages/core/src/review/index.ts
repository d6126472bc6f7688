export * from './branch.ts';
export type { BranchDiff, BranchQuestion } from './diff.ts';
export type { Hunk, HunkLine } from './hunks.ts';
export * from './notes/note.ts';
export * from './review.ts';
