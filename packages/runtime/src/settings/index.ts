export * from './load.ts';
export * from './table.ts';
