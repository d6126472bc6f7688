export * from './entries.ts';
export * from './final-check.ts';
export type { FirstEdit, Intent } from './judge.ts';
export * from './lifecycle.ts';
export * from './score.ts';
export * from './self-reported.ts';
export * from './task-scope.ts';
export * from './warning.ts';
