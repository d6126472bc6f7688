import { realpathSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { type Spool, spoolAt } from '@throughline/agents/spool';
import type { Place, Project } from '../project/index.ts';

export function spoolOf({ root, git, settings }: Place): Spool | null {
  const { dataDir, fallbackDir } = settings;
  return spoolAt({ root, commonDir: git?.commonDir ?? null, dataDir, fallbackDir });
}

/** One process at a time works on a spool. The host is in the name because a cluster's locks span machines. */
export function withSpoolLock<T>({ backend }: Project, spool: Spool, work: () => Promise<T>): Promise<T> {
  return backend.state.exclusive(`drain ${hostname()} ${spool.folder}`, work);
}

/** An absolute path with the links among its folders resolved, as far as those folders still exist. */
export function realPath(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  try {
    return join(realpathSync.native(folder), basename(path));
  } catch {
    return join(realPath(folder), basename(path));
  }
}
