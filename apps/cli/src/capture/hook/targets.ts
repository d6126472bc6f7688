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

/** Where a session is, and the other places that one of its events touches. */
export interface Whereabouts {
  /** The folder that the session started in, where the client says. */
  project: string | null;
  cwd: string;
  places: readonly string[];
}

/** The enrolled worktrees around the session's own folder, then those around the other places. */
export function findTargets({ project, cwd, places }: Whereabouts, settings: HookSettings): Target[] {
  const targets: Target[] = [];
  const add = (root: string, git: GitLocation | null, visiting: boolean): void => {
    const spool = spoolAt({ root, commonDir: git?.commonDir ?? null, ...settings });
    if (spool && !targets.some((target) => target.root === root)) targets.push({ root, git, spool, visiting });
  };

  const here = repositoriesAround(cwd);
  const started = project && project !== cwd ? repositoriesAround(project) : here;
  // A session that has moved to another worktree of its repository is at home there.
  const home = started[0]?.commonDir === here[0]?.commonDir ? here : started;
  for (const git of home)
    if (isEnrolled(git) || (settings.enabled && git === home[0])) add(git.root, git, targets.length > 0);
  if (home.length === 0 && (settings.enabled || (settings.dataDir && existsSync(enrolmentFile(settings.dataDir)))))
    add(realpathSync.native(project ?? cwd), null, false);
  for (const git of [...here, ...places.filter((place) => place !== cwd).flatMap(repositoriesAround)])
    if (isEnrolled(git)) add(git.root, git, true);
  return targets;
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

export function holdsOurHooks(file: string): boolean {
  return existsSync(file) && readFileSync(file, 'utf8').includes('throughline hook');
}
