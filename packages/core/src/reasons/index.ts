export * from './briefs.ts';
export * from './cautions.ts';
export * from './code-clues.ts';
export { promptGuard } from './privacy.ts';
export * from './reason.ts';
export * from './reasons.ts';
export * from './subjects.ts';
export type { Clue } from './topic.ts';
