export * from './catch-up.ts';
export * from './compare.ts';
export * from './index-view.ts';
export { touchedSince } from './journal.ts';
export * from './kept-current.ts';
export * from './whole-index.ts';
