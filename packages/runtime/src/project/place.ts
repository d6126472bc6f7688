import { realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { MAIN_CHECKOUT } from '@throughline/core/ports';
import { type GitLocation, locateGit } from '@throughline/repository/git';
import { type Environment, type Flags, loadSettings, type Settings } from '../settings/index.ts';

export interface PlaceOptions {
  cwd: string;
  env?: Environment;
  flags?: Flags;
  warn?: (message: string) => void;
}

/** Where a command runs and what it is set to do. Finding this out opens no store. */
export interface Place {
  /** The worktree's top folder, or outside git the working folder. */
  root: string;
  git: GitLocation | null;
  /** Null outside git, unless `COT_DATA_DIR` is set. */
  dataDir: string | null;
  checkout: string;
  settings: Settings;
}

export function findPlace({ cwd, env = process.env, flags, warn }: PlaceOptions): Place {
  const folder = existingFolder(cwd);
  const git = locateGit(folder);
  const root = git?.root ?? folder;
  const settings = loadSettings(root, env, flags, warn);
  const dataDir = settings.dataDir ? resolve(root, settings.dataDir) : git && join(git.commonDir, 'throughline');
  const checkout = git && git.gitDir !== git.commonDir ? `worktree:${basename(git.gitDir)}` : MAIN_CHECKOUT;
  return { root, git, dataDir, checkout, settings };
}

function existingFolder(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (cause) {
    throw new ThroughlineError('BAD_INPUT', `There is no folder ${path}. Check the path.`, { cause });
  }
}
