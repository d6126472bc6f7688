export * from './background.ts';
export * from './log.ts';
