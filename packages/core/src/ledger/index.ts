export * from './entry.ts';
export * from './plan.ts';
