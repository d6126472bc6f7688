export * from './pool.ts';
export * from './thread.ts';
