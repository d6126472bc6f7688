export * from '../git/trunks.ts';
export * from './line-features.ts';
export * from './listing.ts';
export * from './log.ts';
export * from './renames.ts';
export * from './versions.ts';
