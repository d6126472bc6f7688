import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const PNPM = 'pnpm@10.34.9';
const BINDING = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const PREBUILT = 'node_modules/better-sqlite3-prebuilt';
/** See packages/store-sqlite/src/binding.ts. */
const hasPrebuiltBinding = Number(process.versions.napi) >= 10;

/** Runs a command in the workspace's root, and ends this process if it fails. */
export function run(command, args, env = process.env) {
  // On Windows `npx` is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npx';
  const { status, error } = spawnSync(command, args, { cwd: root, env, shell, stdio: 'inherit' });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs the workspace unless it already matches the lockfile. It needs nothing but Node. Bundling alone doesn't
 * need SQLite's binding, which may take minutes to compile, so `prepare` leaves that to the first run that does.
 */
export function install({ toRun }) {
  const withBinding = toRun && !hasPrebuiltBinding;
  const installed = join(root, 'node_modules/.pnpm/lock.yaml');
  const wanted = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8');
  // An install with an older Node skipped it.
  const lacksPrebuilt = toRun && hasPrebuiltBinding && !existsSync(join(root, PREBUILT));
  if (lacksPrebuilt || !existsSync(installed) || readFileSync(installed, 'utf8') !== wanted) {
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
    run('npx', ['-y', PNPM, 'install', ...flags, ...(withBinding ? [] : ['--ignore-scripts'])]);
  }
  if (withBinding && !existsSync(join(root, BINDING))) run('npx', ['-y', PNPM, 'rebuild', 'better-sqlite3']);
}
