import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { claudeInstaller } from '../clients/claude-code/installer.ts';
import { codexInstaller } from '../clients/codex/installer.ts';
import { cursorInstaller } from '../clients/cursor/installer.ts';
import { geminiInstaller } from '../clients/gemini-cli/installer.ts';
import type { Installer, Machine } from './installer.ts';

export const INSTALLERS: readonly Installer[] = [claudeInstaller, codexInstaller, geminiInstaller, cursorInstaller];

export function isInUse({ signs }: Installer, machine: Machine): boolean {
  return (
    signs.inProject.some((path) => existsSync(join(machine.root, path))) ||
    existsSync(join(machine.home, signs.inHome)) ||
    isOnPath(signs.executable, machine)
  );
}

export function isOnPath(executable: string, { env, platform }: Machine): boolean {
  const names = platform === 'win32' ? [`${executable}.cmd`, `${executable}.exe`] : [executable];
  // `npx` and `npm run` put these on PATH for one command. An agent won't have them.
  const folders = (env.PATH ?? env.Path ?? '')
    .split(delimiter)
    .filter((path) => path && !/node_modules[/\\]\.bin$/.test(path));
  return folders.some((folder) => names.some((name) => existsSync(join(folder, name))));
}
