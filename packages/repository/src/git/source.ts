import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { MAX_SOURCE_BYTES, type SourceFile, type Unreadable } from '@throughline/core/ports';
import { decodeText } from '@throughline/core/text';
import { git, runGit } from './run.ts';

interface Located {
  /** From the root, as the disk spells it, with links resolved. */
  path: string;
  size: number;
}

/** Null unless the path leads to a regular file inside the checkout. Records hold NFC, and a disk may hold NFD. */
export function locateFile(root: string, path: string): Located | null {
  for (const spelling of new Set([path, path.normalize('NFD')])) {
    try {
      const real = realpathSync.native(join(root, spelling));
      const stats = statSync(real);
      if (!real.startsWith(root + sep) || !stats.isFile()) return null;
      return { path: real.slice(root.length + 1).replaceAll(sep, '/'), size: stats.size };
    } catch {}
  }
  return null;
}

export async function readInside(root: string, path: string): Promise<string | null> {
  const file = locateFile(root, path);
  try {
    return file && decodeText(readFileSync(join(root, file.path)));
  } catch {
    return null;
  }
}

export async function readSource(root: string, path: string): Promise<SourceFile> {
  const file = locateFile(root, path);
  if (!file) return { unreadable: 'missing' };
  // Git lists neither ignored files nor its own.
  const listed = await git(root, ['ls-files', '-t', '--cached', '--others', '--exclude-standard', '--', file.path]);
  if (listed === '') return { unreadable: 'ignored' };
  const content = await readText(root, file);
  return 'text' in content ? { ...content, tracked: !listed.startsWith('?') } : content;
}

export async function readText(root: string, file: Located): Promise<{ text: string } | { unreadable: Unreadable }> {
  if (file.size > MAX_SOURCE_BYTES) return { unreadable: 'too_large' };
  const text = await readInside(root, file.path);
  return text === null ? { unreadable: 'missing' } : unlessBinary(text);
}

/** A file as a commit holds it. */
export async function readCommitted(root: string, sha: string, path: string): Promise<SourceFile> {
  // Git's own listing gives the size first, and tells a file from a link or a folder.
  const [, blob, size] = /^100\d+ blob (\w+) +(\d+)\t/.exec(await git(root, ['ls-tree', '-l', sha, '--', path])) ?? [];
  if (!blob) return { unreadable: 'missing' };
  if (Number(size) > MAX_SOURCE_BYTES) return { unreadable: 'too_large' };
  const content = unlessBinary(decodeText((await runGit(root, ['cat-file', 'blob', blob])).stdout));
  return 'text' in content ? { ...content, tracked: true } : content;
}

function unlessBinary(text: string): { text: string } | { unreadable: Unreadable } {
  return text.slice(0, 8_000).includes('\0') ? { unreadable: 'binary' } : { text };
}
