export * from './coverage.ts';
export * from './declare.ts';
export * from './find-artifact.ts';
export * from './impact.ts';
export * from './matrix.ts';
export type { Reached } from './reach.ts';
export * from './reports.ts';
export * from './scan-report.ts';
export * from './stale.ts';
