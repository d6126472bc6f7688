import { devNull } from 'node:os';
import { tryGit } from '../git/index.ts';

export interface Signature {
  /**
   * - `trusted`, `untrusted`: it is good, and git trusts its key or doesn't.
   * - `unchecked`: git lacks the key or the program to check it.
   * - `bad`: it doesn't match, or its key has been revoked.
   */
  status: 'trusted' | 'untrusted' | 'unchecked' | 'bad' | 'unsigned';
  /** As the key or the list of allowed signers names its holder. */
  signer: string | null;
  key: string | null;
}

/** By git's `%G?`. */
const STATUSES: Record<string, Signature['status']> = {
  G: 'trusted',
  U: 'untrusted',
  X: 'untrusted',
  Y: 'untrusted',
  B: 'bad',
  R: 'bad',
};

/** `git commit-tree` doesn't read this setting by itself. */
export async function signsCommits(root: string): Promise<boolean> {
  return (await tryGit(root, ['config', '--type=bool', 'commit.gpgSign']))?.trim() === 'true';
}

/** Git's own verdict on a commit's signature. */
export async function signatureOf(root: string, commit: string): Promise<Signature> {
  const [header = ''] = (await tryGit(root, ['cat-file', 'commit', commit]))?.split('\n\n', 1) ?? [];
  if (!/^gpgsig(?:-sha256)? /m.test(header)) return { status: 'unsigned', signer: null, key: null };
  // Without a list of allowed signers git checks no SSH signature at all. With an empty one it checks, and trusts none.
  const listed = await tryGit(root, ['config', 'gpg.ssh.allowedSignersFile']);
  const config = listed ? [] : ['-c', `gpg.ssh.allowedSignersFile=${devNull}`];
  const format = '--format=%G?%x00%GS%x00%GP%x00%GF%x00%GK';
  const shown = await tryGit(root, [...config, 'log', '-1', '--no-show-signature', format, commit]);
  const [verdict = '', signer, ...keys] = shown?.trimEnd().split('\0') ?? [];
  return { status: STATUSES[verdict] ?? 'unchecked', signer: signer || null, key: keys.find(Boolean) ?? null };
}
