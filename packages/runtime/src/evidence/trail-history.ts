import { isSliceFile, type Slice } from '@throughline/core/evidence';
import { folderOf, isAbsolutePath } from '@throughline/core/paths';
import type { Source } from '@throughline/evidence/files';
import { FACTORY_FOLDER, readTrailFile, type TrailRecord, trailPlace } from '@throughline/evidence/trail';
import { runGit } from '@throughline/repository/git';
import { gitList } from './git-facts.ts';

const MAX_EARLIER_STATES = 20;

/** A slice's file as git has it. Null where there is no such object. */
async function committed(source: Source, path: string, object: string): Promise<TrailRecord | null> {
  const place = /\/\.[^/]*$/.test(path) ? null : trailPlace(path);
  if (!place || !isSliceFile(place)) return null;
  const { status, stdout } = await runGit(source.root, ['cat-file', 'blob', object]);
  return status === 0 ? readTrailFile(source, path, place, { bytes: stdout, problem: null }) : null;
}

/** For each trail file that was ever modified, the blobs that it was before, newest first. */
async function earlierBlobs(root: string): Promise<Map<string, string[]>> {
  const modified = ['--raw', '--no-abbrev', '--no-renames', '--diff-filter=M', '-z', 'HEAD', '--', FACTORY_FOLDER];
  const entries = [
    ...(await gitList(root, ['diff', ...modified])),
    ...(await gitList(root, ['log', '--topo-order', '--no-show-signature', '--format=', ...modified])),
  ];
  const blobs = new Map<string, string[]>();
  for (const [i, entry] of entries.entries()) {
    const [blob, path] = [/^\s*:\d+ \d+ ([0-9a-f]+) /.exec(entry)?.[1], entries[i + 1]];
    if (blob && path) blobs.set(path, [...(blobs.get(path) ?? []), blob].slice(-MAX_EARLIER_STATES));
  }
  return blobs;
}

/** Starts files that are new to the store from what git first held of them, so that a fresh clone sees a rewrite too. */
export async function recallFirstParts(source: Source, records: readonly TrailRecord[]): Promise<void> {
  const withParts = records.filter(({ parts }) => Object.keys(parts).length > 0);
  if (withParts.length === 0) return;
  const tracked = new Set(await gitList(source.root, ['ls-files', '-z', '--', FACTORY_FOLDER]));
  if (!withParts.some(({ path }) => tracked.has(path))) return;
  const blobs = await earlierBlobs(source.root);
  for (const record of withParts) {
    for (const blob of blobs.get(record.path) ?? [])
      record.first_parts = { ...record.first_parts, ...(await committed(source, record.path, blob))?.parts };
  }
}

/** Notes the slice's files on its outcome, the first time that there is one: as committed with it, else as they are. */
export async function seal(source: Source, { outcome, files }: Slice): Promise<void> {
  if (!outcome || Object.keys(outcome.first_parts).length > 0) return;
  const sealed = outcome.first_parts;
  for (const { path, digest, present } of files) if (present) sealed[path] = digest;
  if (isAbsolutePath(outcome.path)) return;
  const { root } = source;
  const adding = ['log', '--no-renames', '--no-show-signature', '--diff-filter=A', '--format=%H', '--', outcome.path];
  const commit = (await gitList(root, adding, '\n')).at(-1);
  if (!commit) return;
  const names = (...args: string[]): Promise<string[]> =>
    gitList(root, [...args, '--name-only', '-z', commit, '--', folderOf(outcome.path)]);

  for (const path of await names('diff', '--no-renames', '--diff-filter=MD')) {
    const record = await committed(source, path, `${commit}:${path}`);
    if (record) sealed[path] = record.digest;
  }
  // An outcome that was committed on its own doesn't show what else was there at the time.
  if ((await names('diff-tree', '-r', '--root', '--no-commit-id')).length < 2) return;
  const there = new Set(await names('ls-tree', '-r'));
  const ignoring = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', folderOf(outcome.path)];
  const ignored = new Set(await gitList(root, ignoring));
  for (const { path, format } of files)
    if (format !== 'attachment' && there.has(outcome.path) && !there.has(path) && !ignored.has(path))
      delete sealed[path];
}
