export type { Joined } from './join.ts';
export * from './journal.ts';
export { type HeardCall, heardCall } from './note.ts';
export { type Bookmark, threadOf } from './state.ts';
export type { Unjoined, Waiting } from './unjoined.ts';
