export * from './collections.ts';
export * from './context.ts';
export * from './holding.ts';
export * from './query.ts';
export * from './reading.ts';
export * from './store.ts';
export * from './turns.ts';
export * from './workspace.ts';
