export * from './changes.ts';
export * from './installer.ts';
export * from './installers.ts';
