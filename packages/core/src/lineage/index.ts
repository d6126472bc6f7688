export { type Lineage, type LineageQuestion, lineageOf, lineagesOf } from './chain.ts';
export * from './change.ts';
export * from './downstream.ts';
export * from './graph.ts';
export type { LinePlace } from './own-lines.ts';
export * from './revision-chain.ts';
export type { Hop } from './routes.ts';
export * from './work-chain.ts';
