export * from './description.ts';
export * from './test-results.ts';
export { branchWork } from './work.ts';
