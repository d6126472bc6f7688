export * from './caller.ts';
export * from './tokens.ts';
