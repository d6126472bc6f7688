import { lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const UNFINISHED = '.part';

/** Writes a file that only this user can read, and that no reader sees half of. */
export function writePrivately(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found) mkdirSync(folder, { recursive: true, mode: 0o700 });
  else if (process.getuid && found.uid !== process.getuid() && process.getuid() !== 0)
    throw new Error(`${folder} belongs to another user. Set COT_FALLBACK_DIR to a folder of your own.`);
  const unfinished = `${path}.${process.pid}${UNFINISHED}`;
  try {
    writeFileSync(unfinished, content, { mode: 0o600 });
    renameSync(unfinished, path);
  } catch (error) {
    removeFile(unfinished);
    throw error;
  }
}

/** Another process may have removed it first. */
export function removeFile(path: string): void {
  try {
    rmSync(path, { force: true, recursive: true });
  } catch {}
}
