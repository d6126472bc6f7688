export * from './answers.ts';
export * from './digest.ts';
export * from './goal-row.ts';
export * from './goals-of.ts';
export * from './listing.ts';
export * from './place.ts';
export * from './proposals.ts';
export * from './title.ts';
