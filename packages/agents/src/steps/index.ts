export * from './ids.ts';
export * from './model.ts';
export { type Owners, ownerOf } from './position.ts';
export * from './recorder.ts';
export * from './roots.ts';
