export * from './catch-up.ts';
export * from './compare.ts';
export * from './kept-current.ts';
