export * from './checkouts.ts';
export * from './options.ts';
export * from './watched.ts';
