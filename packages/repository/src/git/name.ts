import { basename } from 'node:path';
import { requireUsable, tryGit } from './run.ts';

/** A name that is the same in each clone: from the remote, else the first commit, else the folder. */
export async function repositoryName(root: string): Promise<string> {
  // The name is kept for good, so it must not be the last resort merely because git refused to answer.
  await requireUsable(root);
  const remotes = (await tryGit(root, ['remote']))?.split('\n').filter(Boolean) ?? [];
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  const hosted = remote && nameFromUrl((await tryGit(root, ['config', `remote.${remote}.url`]))?.trim() ?? '');
  if (hosted) return hosted;
  const first = (await tryGit(root, ['rev-list', '--max-parents=0', '--first-parent', 'HEAD']))?.trim();
  return first ? `commit-${first.slice(0, 12)}` : basename(root);
}

/** `host/owner/name` for SSH and HTTP alike, without credentials. Null for a path on disk, which differs by machine. */
export function nameFromUrl(url: string): string | null {
  const parts =
    /^(?!file:)[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/(.+)$/i.exec(url) ??
    /^(?:[^/@]+@)?([^/:\\]{2,}):(?!\/\/)\/?(.+)$/.exec(url);
  return parts ? usualName(`${parts[1]}/${parts[2]?.replace(/(\.git)?\/?$/, '')}`.toLowerCase()) : null;
}

/** Hosts' other addresses for a repository, each with the way to its usual HTTPS one. They apply in order. */
const OTHER_ADDRESSES: [RegExp, string][] = [
  [/^(?:ssh|altssh|www)\.(github\.com|gitlab\.com|bitbucket\.org)\//, '$1/'],
  [/^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com\/v3\/([^/]+\/[^/]+)\//, 'dev.azure.com/$1/_git/'],
  [/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/'],
  [/^(dev\.azure\.com\/.+\/_git\/)_(?:optimized|full)\//, '$1'],
  // The project may be left out where the repository has its name.
  [/^(dev\.azure\.com\/[^/]+)\/_git\/([^/]+)$/, '$1/$2/_git/$2'],
  [/(?<=^dev\.azure\.com\/.*) /g, '%20'],
];

/** The one name that all addresses of a repository share. A store keeps the name that it began with, which may be another. */
export function usualName(name: string): string {
  return OTHER_ADDRESSES.reduce((found, [address, usual]) => found.replace(address, usual), name);
}
