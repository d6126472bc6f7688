import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Envelope } from '@throughline/agents/spool';
import type { GitLocation } from '@throughline/repository/git';

const COMMIT_ID = /^[\da-f]{40,64}$/;

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, 'latin1') : '';
}

/** Reads git's files, since starting git would double the hook's time. A reftable repository gives nulls. */
export function readHead({ gitDir, commonDir }: GitLocation): Envelope['head'] {
  const head = readFileSync(join(gitDir, 'HEAD'), 'utf8').trim();
  const branch = /^ref: refs\/heads\/([^.].*)$/.exec(head)?.[1] ?? null;
  const sha = branch ? textOf(join(commonDir, 'refs/heads', branch)).trim() || packed(commonDir, branch) : head;
  return { sha: COMMIT_ID.test(sha) ? sha : null, branch };
}

function packed(commonDir: string, branch: string): string {
  const refs = textOf(join(commonDir, 'packed-refs'));
  const end = refs.indexOf(` refs/heads/${branch}\n`);
  return end < 0 ? '' : refs.slice(refs.lastIndexOf('\n', end) + 1, end);
}
