export * from './changes.ts';
export { portableCommand } from './command.ts';
export * from './installer.ts';
export * from './installers.ts';
export { writeSettings } from './settings-file.ts';
