export * from './backend.ts';
export * from './place.ts';
export * from './project.ts';
