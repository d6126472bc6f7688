import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Content,
  type GainedCommit,
  MAX_COPIED_BYTES,
  type TreeHistory,
  type TreeState,
} from '@throughline/agents/watch';
import { git, runGit } from '@throughline/repository/git';

const MAX_REFLOG_BYTES = 1_000_000;
const MAX_GAINED_COMMITS = 200;
/** A submodule's git directory names its worktree, and git refuses to start once that is gone. */
const NO_WORKTREE = ['--git-dir=.', '--work-tree=.'];

/** Asks the shared git directory, since the worktree that a command ran in may be gone by now. */
export function treeHistory(copies: string): TreeHistory {
  return {
    async changedPaths({ commonDir }, from, to) {
      const listing =
        from && to ? ['diff-tree', '--no-renames', '--ignore-submodules', from, to] : ['ls-tree', from ?? to ?? ''];
      const [command = '', ...rest] = listing;
      const names = await git(commonDir, [...NO_WORKTREE, command, '-r', '-z', '--name-only', ...rest]);
      return names.split('\0').filter(Boolean);
    },
    contents,
    commitsGained,
    reflogLines({ reflog: before }, { reflog: after }) {
      const length = after.bytes - before.bytes;
      if (length <= 0 || length > MAX_REFLOG_BYTES) return null;
      try {
        const [file, bytes] = [openSync(after.path, 'r'), Buffer.alloc(length)];
        const read = readSync(file, bytes, 0, length, before.bytes);
        closeSync(file);
        return bytes.toString('utf8', 0, read).split('\n').filter(Boolean);
      } catch {
        return null;
      }
    },
    copy({ stamp }) {
      try {
        return readFileSync(join(copies, stamp));
      } catch {
        return 'unknown';
      }
    },
  };
}

async function commitsGained({ head: from }: TreeState, { commonDir, head }: TreeState): Promise<GainedCommit[]> {
  const list = async (...range: string[]): Promise<Omit<GainedCommit, 'amends'>[]> => {
    const text = await git(commonDir, [
      ...NO_WORKTREE,
      'rev-list',
      '--first-parent',
      '--format=%at %ct %P:%s',
      ...range,
      '--',
    ]);
    return [...text.matchAll(/^(\d+) (\d+) ([\da-f ]*):(.*)$/gm)].map(
      ([, authored, committed, parents = '', subject = '']) => ({
        parents: parents.split(' ').filter(Boolean),
        authoredAt: Number(authored) * 1_000,
        committedAt: Number(committed) * 1_000,
        subject,
      }),
    );
  };
  const [last] = from ? await list('-1', from) : [];
  const gained = head ? await list(`-${MAX_GAINED_COMMITS}`, head, ...(from ? [`^${from}`] : [])) : [];
  return gained.map((commit) => ({
    ...commit,
    amends: commit.authoredAt === last?.authoredAt && commit.parents.join() === last.parents.join(),
  }));
}

async function contents(
  { commonDir }: TreeState,
  commit: string | null,
  paths: readonly string[],
  wanted: number,
): Promise<Content[]> {
  if (!commit || paths.length === 0) return paths.map(() => null);
  const ask = async (mode: string, names: string[]): Promise<Buffer> =>
    (await runGit(commonDir, [...NO_WORKTREE, 'cat-file', mode], { input: `${names.join('\n')}\n` })).stdout;

  // A line break would end the question early, so such a path is asked as one that can't exist.
  const headers = await ask(
    '--batch-check',
    paths.map((path) => `${commit}:${path.replace(/[\r\n]/g, '//')}`),
  );
  const lines = headers.toString().split('\n');
  const blobs = paths.map((_, i) => /^([\da-f]+) blob (\d+)$/.exec(lines[i] ?? ''));
  const small = (blob: RegExpExecArray | null, i: number): boolean =>
    blob !== null && i < wanted && Number(blob[2]) <= MAX_COPIED_BYTES;
  const ids = blobs.filter(small).map((blob) => blob?.[1] ?? '');
  const bodies = ids.length > 0 ? await ask('--batch', ids) : Buffer.alloc(0);
  let end = -1;
  return blobs.map((blob, i) => {
    if (!blob || !small(blob, i)) return blob && 'unknown';
    const start = end + 1 + blob[0].length + 1;
    end = start + Number(blob[2]);
    return bodies.subarray(start, end);
  });
}
