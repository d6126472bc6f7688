export * from './disputes.ts';
export * from './links.ts';
export * from './notes.ts';
export * from './versions.ts';
export * from './wording.ts';
