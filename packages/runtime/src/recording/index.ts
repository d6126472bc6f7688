export * from './checkouts.ts';
export * from './options.ts';
export * from './own-ids.ts';
export * from './watched.ts';
