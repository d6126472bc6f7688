export * from './cautions.ts';
export * from './code-clues.ts';
export { onlyReads } from './cues.ts';
export * from './privacy.ts';
export * from './reason.ts';
export * from './reasons.ts';
export * from './subjects.ts';
export type { Clue } from './topic.ts';
