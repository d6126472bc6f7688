export * from './append.ts';
export { MAX_ID_LENGTH, MAX_NESTING } from './clean.ts';
export * from './documents.ts';
