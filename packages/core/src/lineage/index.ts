export * from './chain.ts';
export * from './downstream.ts';
export * from './graph.ts';
export * from './revision-chain.ts';
export type { Hop } from './routes.ts';
export * from './work-chain.ts';
