export * from './changes.ts';
export { portableCommand, USER_FOLDER } from './command.ts';
export * from './installer.ts';
export * from './installers.ts';
export { writeSettings } from './settings-file.ts';
