export { MAX_BATCH } from './commit.ts';
export * from './revisions.ts';
export * from './traces.ts';
