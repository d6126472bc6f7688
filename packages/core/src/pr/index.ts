export * from './description.ts';
export { firstItems, prose } from './markdown.ts';
export * from './test-results.ts';
