export { MAX_ID_LENGTH } from '../records/index.ts';
export * from './append.ts';
export { draftCleaner, MAX_NESTING, redactedAgain } from './clean.ts';
export * from './documents.ts';
