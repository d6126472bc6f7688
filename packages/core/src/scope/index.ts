export * from './entries.ts';
export * from './score.ts';
export * from './self-reported.ts';
