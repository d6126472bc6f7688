import { basename } from 'node:path';
import { tryGit } from './run.ts';

/** A name that is the same in each clone: from the remote, else the first commit, else the folder. */
export async function repositoryName(root: string): Promise<string> {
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
  return parts ? `${parts[1]}/${parts[2]?.replace(/(\.git)?\/?$/, '')}`.toLowerCase() : null;
}
