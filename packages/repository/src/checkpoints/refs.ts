import { OFFLINE } from '../git/objects.ts';
import { git, tryGit } from '../git/run.ts';

// Entire keeps a folder for each checkpoint: all on one branch, as `ab/cdef…/`, or each in a ref of its own.

export const CHECKPOINT_BRANCH = 'entire/checkpoints/v1';
export const CHECKPOINT_REFS = 'refs/entire/checkpoints';

/** Twelve hex digits, or a ULID. */
const ID = /^(?:[\da-f]{12}|[\dA-Z]{26})$/;

export interface CheckpointRef {
  name: string;
  sha: string;
  /** Null where the ref holds many. */
  checkpoint: string | null;
}

export interface CheckpointFile {
  checkpoint: string;
  /** Inside the checkpoint's folder. */
  path: string;
  blob: string;
  /** What `git show` takes. */
  address: string;
}

/** Local and remote-tracking. */
export async function checkpointRefs(root: string): Promise<CheckpointRef[]> {
  const patterns = [`refs/heads/${CHECKPOINT_BRANCH}`, 'refs/remotes/**/entire/checkpoints/**', CHECKPOINT_REFS];
  const listed =
    (await tryGit(root, ['for-each-ref', '--format=%(objectname) %(refname)', ...patterns], OFFLINE)) ?? '';
  return [...listed.matchAll(/^(\w+) (.*\/(.*))$/gm)].map(([, sha = '', name = '', last = '']) => ({
    name,
    sha,
    checkpoint: ID.test(last) ? last : null,
  }));
}

/** The files of every checkpoint, or of some, as the refs now stand. What was taken out of a ref is not looked for. */
export async function checkpointFiles(
  root: string,
  all: readonly CheckpointRef[],
  only?: readonly string[],
): Promise<CheckpointFile[]> {
  const refs = all.filter(({ checkpoint }) => !only || !checkpoint || only.includes(checkpoint));
  const folders = only?.map((id) => `${id.slice(0, 2)}/${id.slice(2)}`) ?? [];
  const [shared, own] = [refs.filter(({ checkpoint }) => !checkpoint), refs.filter(({ checkpoint }) => checkpoint)];
  return (await Promise.all([filesOf(root, shared, folders), filesOf(root, own, [])])).flat();
}

/** A ref's difference from the empty tree lists its files, and one run of git gives that for thousands of refs. */
async function filesOf(root: string, refs: readonly CheckpointRef[], folders: string[]): Promise<CheckpointFile[]> {
  if (refs.length === 0) return [];
  const run = (args: string[], lines: string[]): Promise<string> =>
    git(root, args, { ...OFFLINE, input: lines.map((line) => `${line}\n`).join('') });
  const [empty, found] = await Promise.all([
    run(['hash-object', '-t', 'tree', '--stdin'], []),
    run(
      ['cat-file', '--buffer', '--batch-check=%(objectname)'],
      refs.map(({ sha }) => `${sha}^{tree}`),
    ),
  ]);
  const trees = found.split('\n');
  const refOf = new Map(refs.map((ref, i) => [trees[i] ?? '', ref]));
  const pairs = [...refOf.keys()].flatMap((tree) => (/^\w+$/.test(tree) ? `${empty.trim()} ${tree}` : []));
  const listing = await run(['diff-tree', '-r', '--no-renames', '--no-abbrev', '--stdin', '--', ...folders], pairs);

  const files: CheckpointFile[] = [];
  let ref: CheckpointRef | undefined;
  for (const [, tree, blob = '', path = ''] of listing.matchAll(/^(?:\w+ (\w+)|:0+ 100\d+ 0+ (\w+) A\t(.*))$/gm)) {
    if (tree) ref = refOf.get(tree);
    if (tree || !ref) continue;
    const [shard = '', rest = '', ...inside] = path.split('/');
    const address = `${ref.name.replace(/^refs\/(?:heads|remotes)\//, '')}:${path}`;
    if (ref.checkpoint) files.push({ checkpoint: ref.checkpoint, path, blob, address });
    else if (ID.test(shard + rest)) files.push({ checkpoint: shard + rest, path: inside.join('/'), blob, address });
  }
  return files;
}

/** Early releases put the day before a session's id. */
export function agentsOwnId(session: string): string {
  return session.replace(/^\d{4}-\d\d-\d\d-(?=.)/, '');
}

/** Who first committed each session to a checkpoint. Entire does that as the person at the machine. */
export async function sessionAuthors(root: string, refs: readonly CheckpointRef[]): Promise<Map<string, string>> {
  const format = '--format=%an%x00%(trailers:key=Entire-Session,valueonly,separator=%x00)';
  const input = refs.map(({ sha }) => `${sha}\n`).join('');
  const log =
    (await tryGit(root, ['log', format, '--grep=^Checkpoint: ', '--ignore-missing', '--stdin'], {
      ...OFFLINE,
      input,
    })) ?? '';
  return new Map(
    log.split('\n').flatMap((line) => {
      const [author = '', ...sessions] = line.split('\0');
      // Entire commits under such names where git knows none, and when it moves old checkpoints.
      return /^(?:Unknown$|Entire\b)/.test(author)
        ? []
        : sessions.map((session) => [agentsOwnId(session), author] as const);
    }),
  );
}
