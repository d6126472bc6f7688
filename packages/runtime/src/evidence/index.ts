export type { EvidenceTally } from './intake.ts';
export * from './refresh.ts';
export type { FileKind } from './watch.ts';
