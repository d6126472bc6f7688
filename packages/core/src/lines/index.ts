export * from './answers.ts';
export * from './blame.ts';
export * from './commits.ts';
export type { LineMatch, Revision } from './credit.ts';
export * from './fingerprint.ts';
export * from './history.ts';
export * from './source.ts';
