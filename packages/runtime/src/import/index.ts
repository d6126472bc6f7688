export type * from './importer.ts';
export * from './job.ts';
export { findHistory } from './transcripts/history.ts';
