import { statSync } from 'node:fs';

/** A transcript's address is its file's path. For a session in a database, `#` and the session's id follow. */
export function addressOf(file: string, session: string): string {
  return `${file}#session=${session}`;
}

export function inDatabase(address: string): { file: string; session: string } | null {
  const [file = '', session] = address.split('#session=');
  return session ? { file, session } : null;
}

/**
 * A number that changes when a transcript gains something, and that falls only when it is written anew: a file's
 * size, or when a database was last written. Minus one for anything but a file: reading a pipe would never end.
 */
export function extentOf(address: string): number {
  try {
    const file = inDatabase(address)?.file;
    const stats = statSync(file ?? address);
    if (!stats.isFile()) return -1;
    if (!file) return stats.size;
    // A reader too makes a log, but leaves it empty.
    const log = statSync(`${file}-wal`, { throwIfNoEntry: false });
    return log?.size ? Math.max(stats.mtimeMs, log.mtimeMs) + log.size : stats.mtimeMs;
  } catch {
    return -1;
  }
}
