import { tryGit } from '../git/index.ts';

/** Whether the default branch is checked out, by name or, as in CI, as a detached HEAD at its tip. */
export async function isOnDefaultBranch(root: string): Promise<boolean> {
  const ask = async (...args: string[]): Promise<string | undefined> => (await tryGit(root, args))?.trim();
  const [current, remote, listed = ''] = await Promise.all([
    ask('symbolic-ref', '--quiet', '--short', 'HEAD'),
    ask('symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD'),
    ask('for-each-ref', '--format=%(refname:short)', 'refs/heads', 'refs/remotes/origin'),
  ]);
  const known = listed.split('\n').map((name) => name.replace(/^origin\//, ''));
  const name = remote?.replace(/^origin\//, '') ?? ['main', 'master', 'trunk'].find((each) => known.includes(each));
  if (current) return name === undefined ? new Set(known).size === 1 : current === name;
  const tips = await ask('for-each-ref', '--points-at=HEAD', `refs/heads/${name}`, `refs/remotes/origin/${name}`);
  return Boolean(tips);
}
