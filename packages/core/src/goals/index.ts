export * from './digest.ts';
export * from './goal-row.ts';
export * from './place.ts';
export * from './proposals.ts';
export * from './queries.ts';
export * from './title.ts';
