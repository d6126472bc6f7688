export { toTarget } from './align.ts';
export * from './answers.ts';
export * from './blame.ts';
export * from './commits.ts';
export { arrivalOf, creditLines, type LineMatch, type Revision, STRONG_SUPPORT } from './credit.ts';
export * from './fingerprint.ts';
export { bareLine, unpack } from './hash.ts';
export * from './history.ts';
export * from './source.ts';
