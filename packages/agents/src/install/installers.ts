import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CLIENTS } from '../clients/clients.ts';
import type { Profile } from '../clients/profile.ts';
import type { Installer, Machine } from './installer.ts';

/** An agent that `init` sets up. */
export type Installable = Profile & Installer;

export const INSTALLERS: readonly Installable[] = CLIENTS.flatMap((client) =>
  client.installer ? { ...client, ...client.installer } : [],
);

export function isInUse({ signs, homeFolders }: Installable, machine: Machine): boolean {
  return (
    signs.inProject.some((path) => existsSync(join(machine.root, path))) ||
    homeFolders.some((path) => existsSync(join(machine.home, path))) ||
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
