export * from './daily.ts';
export * from './erase.ts';
export * from './prune.ts';
