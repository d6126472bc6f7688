export * from './append-line.ts';
export * from './replace-file.ts';
export * from './run-gate.ts';
