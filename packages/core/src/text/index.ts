export * from './cut.ts';
export * from './decode.ts';
export * from './terms.ts';
export * from './time.ts';
