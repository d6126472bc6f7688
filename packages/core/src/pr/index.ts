export * from './description.ts';
export * from './test-results.ts';
