import { decodeText } from '@throughline/core/text';
import { runGit } from '../git/index.ts';
import { FIRST_PARENT, readLog } from './log.ts';

/** How many of a document's versions are compared to date a change. */
export const MAX_VERSIONS = 30;

export interface Version {
  blob: string;
  at: number;
}

/** The committed versions of some files, newest first. Each file is given by all of its names, the present one first. */
export async function listVersions(root: string, files: readonly (readonly string[])[]): Promise<Version[][]> {
  const owners = new Map(files.flatMap((names, i) => names.slice(1).map((name) => [name, i] as const)));
  for (const [i, [name = '']] of files.entries()) owners.set(name, i);
  const versions = files.map((): Version[] => []);
  const paths = [...owners.keys()].filter((path) => !path.includes('\n'));
  const commits =
    paths.length > 0 ? await readLog(root, [...FIRST_PARENT, '--no-renames'], ['HEAD', '--', ...paths]) : [];
  for (const { changes, authoredAt } of commits ?? []) {
    for (const { status, path, blob } of changes) {
      const known = versions[owners.get(path) ?? -1];
      if (known && status !== 'D' && known.length < MAX_VERSIONS) known.push({ blob, at: authoredAt });
    }
  }
  return versions;
}

/** The texts of some blobs. One that this clone lacks is left out. */
export async function readBlobs(root: string, blobs: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (blobs.length === 0) return texts;
  const options = { input: `${blobs.join('\n')}\n`, env: { GIT_NO_LAZY_FETCH: '1' } };
  const { stdout } = await runGit(root, ['cat-file', '--batch'], options);
  for (let start = 0, end = stdout.indexOf(10); end >= 0; end = stdout.indexOf(10, start)) {
    const [blob = '', , size] = stdout.toString('latin1', start, end).split(' ');
    start = end + 1;
    if (size === undefined) continue;
    texts.set(blob, decodeText(stdout.subarray(start, start + Number(size))));
    start += Number(size) + 1;
  }
  return texts;
}
