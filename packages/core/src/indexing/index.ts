export * from './catch-up.ts';
export * from './compare.ts';
