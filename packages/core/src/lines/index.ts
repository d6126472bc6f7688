export * from './blame.ts';
export * from './commits.ts';
export * from './fingerprint.ts';
export * from './source.ts';
