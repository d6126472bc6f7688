export * from './cited.ts';
export * from './expire.ts';
export * from './seal.ts';
export * from './secrets.ts';
export * from './select.ts';
