import { ThroughlineError } from '@throughline/core/errors';
import { folderOf, isDocumentPath, matchesGlob } from '@throughline/core/paths';
import { headCommit, listCheckout, listFolder } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import { digestOf, signatureOf, stampOf, statOf, type Watch, watchedStats } from './watch.ts';

export const MAX_FILES = 200_000;
/** In a larger checkout, the check before an answer looks only at folders, Markdown and git's own files. */
export const MAX_WATCHED_FILES = 1_000;

const THIRD_PARTY = /(?:^|\/)(?:node_modules|vendor|third_party|\.venv|site-packages)\//;

export interface SeenFile {
  /** As the disk spells it, which may not be NFC. */
  name: string;
  isFile: boolean;
  size: number;
  savedAt: number;
  stamp: string;
}

/** The checkout as it stands, before any file is read. */
export interface Survey {
  files: Map<string, SeenFile>;
  /** The paths that are read though git ignores them. */
  ignored: Set<string>;
  head: string | null;
  watch: Watch;
}

export async function surveyCheckout(project: Project): Promise<Survey> {
  const { root, git, settings } = project;
  const started = Date.now();
  const [listing, head] = git ? await Promise.all([listCheckout(root), headCommit(root)]) : [listFolder(root), null];
  const files = new Map<string, SeenFile>();

  const folders = new Set(['', ...listing.folders]);
  for (const name of listing.files) {
    const path = name.normalize('NFC');
    if (THIRD_PARTY.test(path) || settings.ignore.some((glob) => matchesGlob(glob, path))) continue;
    for (let folder = folderOf(name); !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
    const stats = statOf(`${root}/${name}`);
    if (stats && !stats.isDirectory())
      files.set(path, {
        name,
        isFile: stats.isFile(),
        size: stats.size,
        savedAt: stats.mtimeMs,
        stamp: stampOf(stats),
      });
    if (files.size > MAX_FILES) {
      const cure = 'Leave folders out with the `ignore` setting.';
      throw new ThroughlineError('LIMIT_EXCEEDED', `A scan reads at most ${MAX_FILES} files. ${cure}`);
    }
  }

  const names = [...files.values()].map(({ name }) => name);
  const paths = [...folders, ...(names.length > MAX_WATCHED_FILES ? names.filter(isDocumentPath) : names)];
  const stats = watchedStats(project, paths);
  // What changed while it was being listed may have been missed, so the next check looks again.
  const settled = stats.every((each) => !each || each.ctimeMs < started - 10 || each.ctimeMs > Date.now() + 10);
  return {
    files,
    ignored: new Set(listing.ignored?.map((name) => name.normalize('NFC'))),
    head,
    watch: { signature: signatureOf(project), paths, digest: settled ? digestOf(stats) : '' },
  };
}
