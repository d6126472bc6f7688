export { type Checkpoint, parseCheckpoint } from './checkpoint.ts';
export { type Finding, MAX_FINDINGS, type Problem } from './findings.ts';
export type { RecordChange } from './since.ts';
export * from './verify.ts';
