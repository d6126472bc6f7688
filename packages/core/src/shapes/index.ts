export * from './answers.ts';
export * from './lineage.ts';
export * from './records.ts';
export * from './search.ts';
