export * from './events.ts';
export * from './follow.ts';
export * from './pulse.ts';
export { currentCursor, MAX_STALL_MS, type Start } from './subscribe.ts';
