export * from './discover.ts';
export * from './log.ts';
export * from './recognise.ts';
export * from './thinking.ts';
export * from './traces.ts';
