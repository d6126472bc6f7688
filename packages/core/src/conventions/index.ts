export * from './blocks.ts';
export * from './convention.ts';
export * from './list.ts';
export { tracedText } from './openfasttrace.ts';
export { nameKey } from './spelling.ts';
