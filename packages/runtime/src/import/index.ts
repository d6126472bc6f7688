export type * from './importer.ts';
export * from './job.ts';
export { checkoutRoots } from './transcripts/checkouts.ts';
export { findHistory } from './transcripts/history.ts';
export { recorderOptions } from './transcripts/options.ts';
export * from './transcripts/watched.ts';
