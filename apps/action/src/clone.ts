import { mkdirSync } from 'node:fs';
import { messageOf } from '@throughline/core/errors';
import { git } from '@throughline/repository/git';
import type { PullRequest } from './pull-request.ts';
import { annotate, input, variable } from './runner.ts';

const addressOf = (repository: string): string => `${variable('GITHUB_SERVER_URL')}/${repository}.git`;

/** The token is in the environment of this one process: never in its arguments, and never on the disk. */
async function fetchInto(root: string, repository: string, refspecs: string[]): Promise<void> {
  const n = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = {
    GIT_CONFIG_COUNT: String(n + 1),
    [`GIT_CONFIG_KEY_${n}`]: `http.${variable('GITHUB_SERVER_URL')}/.extraHeader`,
    [`GIT_CONFIG_VALUE_${n}`]: `Authorization: Basic ${btoa(`x-access-token:${input('token')}`)}`,
  };
  const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
  await git(root, ['fetch', ...flags, '--', addressOf(repository), ...refspecs], { env });
}

/**
 * Makes a clone of the action's own, at the pull request's head, and returns the name of the base in it. The job's
 * checkout may be missing, shallow, a merge commit or changed by a build, and later steps may need it as it is.
 */
export async function cloneAt(root: string, { base, head }: PullRequest): Promise<string> {
  const repository = variable('GITHUB_REPOSITORY');
  const baseName = `origin/${base.ref}`;
  const baseRef = `refs/remotes/${baseName}`;
  mkdirSync(root);
  await git(root, ['init', '--quiet']);
  // A link could bring a file of the runner's into the review.
  await git(root, ['config', 'core.symlinks', 'false']);
  await git(root, ['remote', 'add', 'origin', addressOf(repository)]);
  await fetchInto(root, repository, [`${base.sha}:${baseRef}`, head.sha]).catch((cause: unknown) => {
    throw new Error(`Can't fetch the pull request. The job needs the permission contents: read. ${messageOf(cause)}`);
  });
  await git(root, ['symbolic-ref', 'refs/remotes/origin/HEAD', baseRef]);
  await git(root, ['checkout', '--quiet', '--detach', head.sha], { env: { GIT_LFS_SKIP_SMUDGE: '1' } });
  // A branch of the base's name would stand in for the base, and leave nothing to review.
  if (head.ref !== baseName) {
    await git(root, ['update-ref', `refs/heads/${head.ref}`, head.sha]);
    await git(root, ['symbolic-ref', 'HEAD', `refs/heads/${head.ref}`]);
  }
  return baseName;
}

/** Puts a repository's shares where `import` looks for them, and says whether it has any. */
export async function fetchShares(root: string, repository: string, as: string): Promise<boolean> {
  const place = `refs/throughline/fetched/${as}`;
  await fetchInto(root, repository, [`+refs/throughline/shares/*:${place}/*`]).catch((cause: unknown) =>
    annotate('warning', `The shares of ${repository} could not be fetched. ${messageOf(cause)}`),
  );
  return (await git(root, ['for-each-ref', '--count=1', place])) !== '';
}
