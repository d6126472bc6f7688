export * from './drainer-mark.ts';
export * from './envelope.ts';
export * from './layout.ts';
export * from './private-files.ts';
export * from './waiting.ts';
