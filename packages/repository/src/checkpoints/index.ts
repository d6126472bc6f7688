export * from './refs.ts';
export * from './sessions.ts';
