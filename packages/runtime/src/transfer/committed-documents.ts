import { findAll } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import { parseTime } from '@throughline/core/text';
import { type Portable, portable } from '@throughline/core/transfer';
import { tryGit } from '@throughline/repository/git';
import { isOnDefaultBranch } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';

/** A team server follows the default branch, so documents go only from there, and only as they are committed. */
export async function committedDocuments({
  root,
  git,
  context: ctx,
}: Project): Promise<{ records: Portable[]; asOf: string; digest: string } | null> {
  const asOf =
    git && (await isOnDefaultBranch(root))
      ? parseTime((await tryGit(root, ['show', '--no-patch', '--format=%ct', 'HEAD']))?.trim())
      : null;
  if (!asOf) return null;
  const status = await tryGit(root, ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all']);
  const dirty = new Set(status?.split('\0').map((line) => line.slice(3).normalize('NFC')));
  const where = { checkout: ctx.checkout };
  const records = [
    ...(await findAll(ctx.store, { from: 'document', where }))
      .filter(({ path }) => !dirty.has(path))
      .map((row) => portable('document', row)),
    ...(await findAll(ctx.store, { from: 'file', where }))
      .filter(({ path }) => !dirty.has(path))
      .map((row) => portable('file', row)),
  ];
  return { records, asOf, digest: sha256(JSON.stringify(records)) };
}
