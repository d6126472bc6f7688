import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { connect } from './binding.ts';
import { isBusy } from './failures.ts';

/** After this long, the user is told what a command is waiting for. */
export const QUIET_WAIT_MS = 3_000;

/** Opens a database that only its owner can read. SQLite gives the log files the same mode. */
export function openPrivate(file: string): Sqlite.Database {
  // Closing any descriptor of a file drops this process's locks on it, so one that exists is left to SQLite.
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  }
  return connect(file, { timeout: 0 });
}

/** Tries again while another process holds a lock. SQLite's own waiting would block the event loop. */
export async function whenFree<T>(work: () => T, patienceMs: number, onLongWait: () => void): Promise<T> {
  let started: number | undefined;
  let told = false;
  for (let attempt = 1; ; attempt++) {
    try {
      return work();
    } catch (error) {
      started ??= performance.now();
      if (!isBusy(error) || performance.now() - started > patienceMs) throw error;
      if (!told && performance.now() - started > QUIET_WAIT_MS) {
        told = true;
        onLongWait();
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 1 + Math.random() * Math.min(2 * attempt, 40)));
  }
}
