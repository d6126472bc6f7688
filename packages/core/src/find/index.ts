export * from './find.ts';
export type { Found, FoundKind } from './found.ts';
