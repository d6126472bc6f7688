import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { enrolmentFile, type Spool, spoolAt } from '@throughline/agents/spool';
import { type GitLocation, locateGit } from '@throughline/repository/git';
import type { HookSettings } from './settings.ts';

/** A worktree that records the event. */
export interface Target {
  root: string;
  git: GitLocation | null;
  spool: Spool;
  visiting: boolean;
}

/** The enrolled repositories around the session's own folder, then those around the other places that it touches. */
export function findTargets(home: string, places: readonly string[], settings: HookSettings): Target[] {
  const targets = new Map<string, Target>();
  const spools = new Set<string>();
  const add = (root: string, git: GitLocation | null, visiting: boolean): void => {
    const spool = spoolAt({ root, commonDir: git?.commonDir ?? null, ...settings });
    if (!spool || targets.has(root)) return;
    // Another worktree of the session's repository is not a visit.
    if (!visiting) spools.add(spool.folder);
    targets.set(root, { root, git, spool, visiting: !spools.has(spool.folder) });
  };

  const own = repositoriesAround(home);
  for (const [i, git] of own.entries())
    if (isEnrolled(git) || (settings.enabled && i === 0)) add(git.root, git, i > 0 && targets.size > 0);
  if (own.length === 0 && (settings.enabled || (settings.dataDir && existsSync(enrolmentFile(settings.dataDir)))))
    add(realpathSync.native(home), null, false);
  for (const place of new Set(places))
    if (place !== home) for (const git of repositoriesAround(place)) if (isEnrolled(git)) add(git.root, git, true);
  return [...targets.values()];
}

function isEnrolled(git: GitLocation): boolean {
  return existsSync(enrolmentFile(git.commonDir));
}

/** The repository around a folder, then each one that holds it as a submodule. */
function repositoriesAround(folder: string): GitLocation[] {
  const git = locateGit(folder);
  if (!git) return [];
  const isSubmodule = git.gitDir === git.commonDir && git.gitDir !== join(git.root, '.git');
  return isSubmodule && dirname(git.root) !== git.root ? [git, ...repositoriesAround(dirname(git.root))] : [git];
}

/** Cursor runs Claude Code's hooks beside its own. Where it has ours too, each event would come twice. */
export function cursorHasOwnHooks(root: string): boolean {
  const file = join(root, '.cursor/hooks.json');
  return existsSync(file) && readFileSync(file, 'utf8').includes('throughline hook');
}
