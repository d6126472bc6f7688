export * from './ids.ts';
export * from './model.ts';
export * from './recorder.ts';
export * from './roots.ts';
