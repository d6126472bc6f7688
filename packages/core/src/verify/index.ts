export { type Checkpoint, parseCheckpoint } from './checkpoint.ts';
export { type Finding, MAX_FINDINGS, type Problem } from './findings.ts';
export * from './verify.ts';
