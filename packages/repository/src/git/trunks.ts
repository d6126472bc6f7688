import { tryGit } from './run.ts';

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop', 'default'];

export interface Trunk {
  name: string;
  /** How git knows it: on the remote where it is there, else by its name. */
  ref: string;
}

/**
 * The branches that work is merged into, the default one first: the branch that a remote names as its default, else
 * those with a usual name, such as `main` and `develop`.
 */
export async function trunksOf(root: string, remote: string | null = 'origin'): Promise<Trunk[]> {
  const listed = await tryGit(root, ['for-each-ref', '--format=%(refname) %(symref)', 'refs/heads', 'refs/remotes']);
  const targets = new Map((listed ?? '').split('\n').map((line) => line.split(' ') as [string, string]));
  const heads = [`refs/remotes/${remote}/HEAD`, ...targets.keys()].filter((ref) =>
    /^refs\/remotes\/.+\/HEAD$/.test(ref),
  );
  for (const head of heads) {
    const [, name] = /^refs\/remotes\/[^/]+\/(.+)$/.exec(targets.get(head) ?? '') ?? [];
    if (name) return [{ name, ref: head.slice('refs/remotes/'.length) }];
  }
  return USUAL_NAMES.flatMap((usual) => {
    if (targets.has(`refs/remotes/${remote}/${usual}`)) return { name: usual, ref: `${remote}/${usual}` };
    return targets.has(`refs/heads/${usual}`) ? { name: usual, ref: usual } : [];
  });
}

/** Whether the default branch is checked out, by name or, as in CI, as a detached HEAD at its tip. */
export async function isOnDefaultBranch(root: string): Promise<boolean> {
  const ask = async (...args: string[]): Promise<string | undefined> => (await tryGit(root, args))?.trim();
  const [current, [trunk]] = await Promise.all([ask('symbolic-ref', '--quiet', '--short', 'HEAD'), trunksOf(root)]);
  if (!trunk) {
    // A repository's only branch is its default, whatever it is called.
    const all = await ask('for-each-ref', '--format=%(refname:short)', 'refs/heads', 'refs/remotes/origin');
    return Boolean(current) && new Set(all?.split('\n').map((name) => name.replace(/^origin\//, ''))).size === 1;
  }
  if (current) return current === trunk.name;
  return Boolean(
    await ask('for-each-ref', '--points-at=HEAD', `refs/heads/${trunk.name}`, `refs/remotes/${trunk.ref}`),
  );
}
