import { ThroughlineError } from '@throughline/core/errors';
import { folderOf, isDocumentPath, matchesGlob } from '@throughline/core/paths';
import { headCommit, type Listing, listCheckout, listFolder, uncommitted } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import { Stamps } from './stamps.ts';
import { signatureOf, stampOf, statOf, trustedStamp, type Watch, watchedStats } from './watch.ts';

export const MAX_FILES = 200_000;
/** In a larger checkout, the check before an answer looks only at folders, Markdown and git's own files. */
export const MAX_WATCHED_FILES = 1_000;

const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor|third_party|\.venv|site-packages)\//;

/** The checkout as it stands, before any file is read. */
export interface Survey {
  files: Stamps;
  count: number;
  /** How the disk spells those paths that aren't NFC there. */
  spellings: Map<string, string>;
  head: string | null;
  watch: Watch;
  /** When a committed file was last saved, where an earlier survey's time still holds. */
  lastSaved?: number;
  /** The paths that are not as HEAD has them, and the renames that are staged. Null outside git. */
  pending(): Promise<Awaited<ReturnType<typeof uncommitted>> | null>;
}

export async function surveyCheckout(project: Project): Promise<Survey> {
  const { root, git } = project;
  const started = Date.now();
  const [listing, head] = git ? await Promise.all([listCheckout(root), headCommit(root)]) : [listFolder(root), null];
  const seen = { files: new Stamps(), count: 0, spellings: new Map<string, string>() };
  const folders = new Set(['']);
  const names = noteListing(project, listing, seen, folders);
  const paths = [...folders, ...(names.length > MAX_WATCHED_FILES ? names.filter(isDocumentPath) : names)];
  const stamps = watchedStats(project, paths).map((stats) => trustedStamp(stats, started));
  return {
    ...seen,
    head,
    watch: { signature: signatureOf(project), paths, stamps },
    async pending() {
      const pending = git && (await uncommitted(root));
      for (const name of listing.ignored ?? []) pending?.paths.add(name.normalize('NFC'));
      return pending;
    },
  };
}

/** Adds a listing's files and their folders, and returns the names of the files that a scan covers. */
export function noteListing(
  { root, settings }: Project,
  listing: Listing,
  seen: Pick<Survey, 'files' | 'count' | 'spellings'>,
  folders: Set<string>,
): string[] {
  for (const folder of listing.folders) folders.add(folder);
  return listing.files.filter((name) => {
    const path = name.normalize('NFC');
    if (THIRD_PARTY.test(path) || settings.ignore.some((glob) => matchesGlob(glob, path))) return false;
    for (let folder = folderOf(name); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
    const stats = statOf(`${root}/${name}`);
    if (!stats || stats.isDirectory()) return false;
    if (!seen.files.has(path)) seen.count++;
    seen.files.set(path, stampOf(stats));
    if (name !== path) seen.spellings.set(path, name);
    if (seen.count <= MAX_FILES) return true;
    const cure = 'Leave folders out with the `ignore` setting.';
    throw new ThroughlineError('LIMIT_EXCEEDED', `A scan reads at most ${MAX_FILES} files. ${cure}`);
  });
}
