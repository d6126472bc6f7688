export * from './lineage.ts';
export * from './records.ts';
