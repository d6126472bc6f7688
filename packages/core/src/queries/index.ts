export * from './artifacts.ts';
export * from './earlier-reasoning.ts';
export * from './listings.ts';
export * from './paging.ts';
export * from './search.ts';
export * from './snippet.ts';
export * from './totals.ts';
export * from './traces.ts';
