export * from './entry.ts';
export * from './plan.ts';
export * from './queue.ts';
