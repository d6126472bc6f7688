export * from './locate.ts';
export * from './name.ts';
export * from './notes.ts';
export * from './objects.ts';
export * from './run.ts';
export * from './workspace.ts';
