export * from './read-only.ts';
export * from './snapshot.ts';
