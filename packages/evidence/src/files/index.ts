export * from './disk.ts';
export * from './fields.ts';
export * from './head.ts';
export * from './json.ts';
export * from './record.ts';
