import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { EvidenceProblem } from '@throughline/core/records';

export const MAX_LOG_BYTES = 256 * 2 ** 20;
export const MAX_FILE_BYTES = 16 * 2 ** 20;

export type FileContent = { bytes: Buffer; problem: null } | { bytes: null; problem: EvidenceProblem };

/** Where a path really lies, by way of its nearest folder that exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : resolve(realPath(dirname(path)), relative(dirname(path), path));
  }
}

function within(root: string, path: string): string | null {
  const inside = relative(root, path);
  return inside.split(sep)[0] === '..' || isAbsolute(inside) ? null : inside.split(sep).join('/');
}

/** Whether a path from the root ends up outside it, which a symlink on the way can bring about. */
export function leavesRoot(root: string, path: string): boolean {
  return within(root, realPath(resolve(root, path))) === null;
}

/** How records name a file that a person named: from the root where it lies inside, else in full. */
export function recordedPath(root: string, path: string): string {
  const real = realPath(resolve(path));
  return within(root, real) ?? real.split(sep).join('/');
}

/** A relative path is read only inside the root. An absolute one was named by a person, and is read anywhere. */
export function readEvidenceFile(root: string, path: string, maxBytes: number): FileContent {
  const refused = (code: EvidenceProblem['code'], cause: string): FileContent => ({
    bytes: null,
    problem: { code, cause },
  });
  if (!isAbsolute(path) && leavesRoot(root, path))
    return refused('pointer_outside', 'A symlink leads out of the repository, so it was not followed.');
  try {
    const stats = statSync(resolve(root, path));
    if (!stats.isFile()) return refused('unreadable', 'It is not a regular file.');
    if (stats.size > maxBytes)
      return refused('unreadable', `It is larger than the limit of ${maxBytes / 2 ** 20} MiB.`);
    return { bytes: readFileSync(resolve(root, path)), problem: null };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' || code === 'ENOTDIR'
      ? refused('missing_receipt', 'There is no such file.')
      : refused('unreadable', `It could not be opened (${code}).`);
  }
}

/** Differs whenever the file may have changed. Null where there is none. */
export function fileStamp(root: string, path: string): string | null {
  try {
    const stats = statSync(resolve(root, path), { throwIfNoEntry: false });
    return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${stats.ino}` : null;
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return code === 'ENOTDIR' ? null : code;
  }
}

/** Empty where there is no such folder. */
export function folderEntries(root: string, folder: string): Dirent[] {
  try {
    return readdirSync(resolve(root, folder), { withFileTypes: true });
  } catch {
    return [];
  }
}

export function inFolder(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}
