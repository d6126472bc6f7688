export * from './changes.ts';
export * from './mentions.ts';
export { isDoubtful } from './places.ts';
