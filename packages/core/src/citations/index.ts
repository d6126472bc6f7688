export * from './citations.ts';
export * from './features.ts';
export * from './id-key.ts';
export * from './ids.ts';
export * from './issues.ts';
export * from './paths.ts';
export * from './within.ts';
