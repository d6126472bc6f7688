export * from './agent-trace.ts';
export * from './copies.ts';
export * from './export.ts';
export * from './push.ts';
export * from './share.ts';
