export * from './activity.ts';
export * from './attention.ts';
export * from './holdings.ts';
export * from './lines.ts';
export * from './spending.ts';
export * from './standing.ts';
export * from './stats.ts';
export type { Tokens } from './tokens.ts';
export * from './verdicts.ts';
