export * from './layout.ts';
export * from './links.ts';
export * from './plan-write.ts';
export * from './read.ts';
export * from './recognise.ts';
export * from './revisions.ts';
