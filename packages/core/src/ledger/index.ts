export * from './claims.ts';
export * from './entry.ts';
export * from './format.ts';
export * from './pages.ts';
export * from './plan.ts';
export * from './queue.ts';
