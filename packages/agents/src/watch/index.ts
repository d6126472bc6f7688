export * from './activity.ts';
export * from './compare.ts';
export * from './credit.ts';
export * from './reach.ts';
export * from './read-only.ts';
export * from './snapshot.ts';
