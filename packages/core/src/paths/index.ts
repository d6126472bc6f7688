export * from './artifact-type.ts';
export * from './globs.ts';
export * from './normalise.ts';
