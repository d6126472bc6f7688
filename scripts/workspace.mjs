import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const PNPM = 'pnpm@10.34.9';

/** Runs a command in the workspace's root, and ends this process if it fails. */
export function run(command, args, env = process.env) {
  // On Windows `npx` is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npx';
  const { status, error } = spawnSync(command, args, { cwd: root, env, shell, stdio: 'inherit' });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the workspace unless it already matches the lockfile. It needs nothing but Node. */
export function install(extraArgs = [], env = process.env) {
  const installed = join(root, 'node_modules/.pnpm/lock.yaml');
  const wanted = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === wanted) return;
  run('npx', ['-y', PNPM, 'install', '--frozen-lockfile', '--config.confirm-modules-purge=false', ...extraArgs], env);
}
