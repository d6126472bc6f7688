import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { leavesRoot } from '../files/index.ts';

/** The full path of a file that may be written, which is one that stays inside the repository. */
export function writablePath(root: string, path: string): string {
  if (!leavesRoot(root, path)) return resolve(root, path);
  throw new ThroughlineError(
    'BAD_INPUT',
    `${path} leads out of the repository, where no audit would read it. Use a path inside.`,
  );
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(root: string, path: string, text: string): void {
  const file = writablePath(root, path);
  const draft = join(dirname(file), `.${basename(file)}.${process.pid}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, file);
}
