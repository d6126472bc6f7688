import { readdirSync } from 'node:fs';
import { projectOf } from '@throughline/core/conventions';
import { baseName, isDocumentPath } from '@throughline/core/paths';
import { type Listing, listCheckout, uncommitted } from '@throughline/repository/history';
import type { Project } from '../project/index.ts';
import type { Memory } from './scan.ts';
import { Stamps } from './stamps.ts';
import { MAX_WATCHED_FILES, noteListing, type Survey } from './survey.ts';
import { type Look, stampOf, statOf, trustedStamp } from './watch.ts';

/** Past this many paths, listing everything is as quick, and a command line may not hold them. */
const MAX_PATHS = 100;
const NOTHING: Listing = { files: [], folders: [] };

/**
 * The last scan's survey of a large checkout, with only the watched paths that changed looked at again. Null where
 * that won't do: git's own state has moved, or what it ignores may have, or too much has changed.
 */
export async function surveyChanges(
  project: Project,
  { stamps, spellings, head, count = 0, pending, lastSaved = 0 }: Memory,
  { watch, changed }: Look,
): Promise<Survey | null> {
  const { root, git } = project;
  if (!git || !pending || count <= MAX_WATCHED_FILES) return null;
  if (changed.length > MAX_PATHS || changed.some((i) => i >= watch.paths.length)) return null;

  const started = Date.now();
  const seen = { files: new Stamps(stamps), count, spellings: new Map(spellings) };
  const watched = new Map(watch.paths.map((path, i) => [path, watch.stamps[i] ?? null]));
  const places = new Set(changed.map((i) => watch.paths[i] ?? ''));
  const entries = [...places].flatMap((place) => entriesOf(root, place));
  const touched: string[] = [];
  const suspects = [...places]
    .map((place) => place.normalize('NFC'))
    .flatMap((path) => (seen.files.has(path) ? path : seen.files.pathsIn(path)));
  for (const path of new Set(suspects)) {
    const name = seen.spellings.get(path) ?? path;
    const stats = statOf(`${root}/${name}`);
    if (stampOf(stats) === seen.files.get(path)) continue;
    touched.push(name);
    if (stats && !stats.isDirectory()) seen.files.set(path, stampOf(stats));
    else {
      seen.files.delete(path);
      seen.count--;
    }
  }
  // A watched path that is a file and isn't among the files was a folder, or was gone, at the last look.
  const isKnown = (name: string): boolean =>
    seen.files.has(name.normalize('NFC')) ||
    (watched.has(name) && !touched.includes(name) && statOf(`${root}/${name}`)?.isDirectory() === true);
  const unknown = entries.filter((name) => name !== '.git' && !isKnown(name));
  const within = [...new Set([...touched, ...unknown])];
  if (within.length > MAX_PATHS || within.some((name) => baseName(name) === '.gitignore')) return null;

  // Only the listing tells an ignored document, of which git's status says nothing, from a committed one.
  const listed = [...unknown, ...touched.filter((name) => projectOf(name) !== null)];
  const [listing, status] = await Promise.all([
    listed.length > 0 ? listCheckout(root, listed) : NOTHING,
    within.length > 0 ? uncommitted(root, within) : null,
  ]);
  const folders = new Set(watched.keys());
  noteListing(project, listing, seen, folders);
  // A scan that was killed may have noted a new document, and not yet have begun to watch it.
  const documents = [...entries, ...listing.files].filter(
    (name) => isDocumentPath(name) && seen.files.has(name.normalize('NFC')),
  );
  for (const path of [...folders, ...documents])
    if (places.has(path) || !watched.has(path)) watched.set(path, trustedStamp(statOf(`${root}/${path}`), started));

  const asked = new Set(within.map((name) => name.normalize('NFC')));
  const ignored = (listing.ignored ?? []).map((name) => name.normalize('NFC'));
  const paths = new Set([...pending.filter((path) => !asked.has(path)), ...(status?.paths ?? []), ...ignored]);
  return {
    ...seen,
    head,
    lastSaved,
    watch: {
      ...watch,
      paths: [...watched.keys()],
      stamps: [...watched.values(), ...watch.stamps.slice(watch.paths.length)],
    },
    // Staging a rename changes git's index, so the last whole survey saw them all.
    pending: async () => ({ paths, renames: [], untracked: status?.untracked ?? new Set() }),
  };
}

/** None where the path is a file, or is gone. */
function entriesOf(root: string, folder: string): string[] {
  try {
    return readdirSync(`${root}/${folder}`).map((name) => (folder === '' ? name : `${folder}/${name}`));
  } catch {
    return [];
  }
}
