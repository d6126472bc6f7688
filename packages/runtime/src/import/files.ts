import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import type { ImportJob } from './importer.ts';

const NEVER_ENTERED = new Set(['.git', 'node_modules', '.DS_Store']);

/** The named files and those below the named folders, each once. A path that doesn't exist stops the import. */
export function namedFiles(paths: readonly string[], skip: ImportJob['skip']): Set<string> {
  const files = new Set<string>();
  const visited = new Set<string>();

  function visit(path: string): void {
    try {
      const real = realpathSync.native(path);
      if (visited.size === visited.add(real).size) return;
      const stats = statSync(real);
      if (stats.isFile()) files.add(path);
      else if (!stats.isDirectory()) skip(path, 'not a regular file. Save it to one first');
      else for (const name of readdirSync(path).sort()) if (!NEVER_ENTERED.has(name)) visit(join(path, name));
    } catch (error) {
      skip(path, unreadable(error));
    }
  }

  for (const path of paths) {
    if (path === '' || !exists(path))
      throw new ThroughlineError('NOT_FOUND', `There is no file or folder "${path}". Check the path.`);
    visit(resolve(path));
  }
  return files;
}

function exists(path: string): boolean {
  try {
    return Boolean(statSync(path));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}

/** Why a file couldn't be read. Any other error is thrown on. */
export function unreadable(error: unknown): string {
  if (error instanceof ThroughlineError) return error.message;
  if (error instanceof Error && 'syscall' in error) return `can't be read (${messageOf(error).split(',', 1)[0]})`;
  throw error;
}
