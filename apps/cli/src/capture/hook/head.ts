import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Envelope } from '@throughline/agents/spool';
import type { GitLocation } from '@throughline/repository/git';
import { outputOf } from './processes.ts';

const COMMIT_ID = /^[\da-f]{40,64}$/;

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'latin1') : '';
}

/** Reads git's files, since starting git is slow. Where they don't tell, as with reftable, git is asked. */
export function readHead({ root, gitDir, commonDir }: GitLocation, timeLeft: () => number): Envelope['head'] {
  const head = readFileSync(join(gitDir, 'HEAD'), 'utf8').trim();
  const branch = branchOf(head.replace(/^ref: /, ''));
  const sha = branch ? textOf(join(commonDir, 'refs/heads', branch)).trim() || packed(commonDir, branch) : head;
  if (COMMIT_ID.test(sha)) return { sha, branch };
  // The branch has no commit yet.
  if (branch && sha === '') return { sha: null, branch };

  const git = (...args: string[]): string[] | undefined => outputOf('git', args, root, timeLeft())?.split('\n');
  const [commit, ref] = git('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--') ?? [
    null,
    git('symbolic-ref', 'HEAD')?.[0],
  ];
  return { sha: commit ?? null, branch: branchOf(ref ?? '') };
}

/** With reftable, the file HEAD names a branch `.invalid`. */
function branchOf(ref: string): string | null {
  return /^refs\/heads\/([^.].*)$/.exec(ref)?.[1] ?? null;
}

function packed(commonDir: string, branch: string): string {
  const refs = textOf(join(commonDir, 'packed-refs'));
  const end = refs.indexOf(` refs/heads/${branch}\n`);
  return end < 0 ? '' : refs.slice(refs.lastIndexOf('\n', end) + 1, end);
}
