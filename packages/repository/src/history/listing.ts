import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CONVENTION_HOMES, projectOf } from '@throughline/core/conventions';
import { isDocumentPath } from '@throughline/core/paths';
import { git, tryGit } from '../git/index.ts';

/** Paths as the disk spells them. */
export interface Listing {
  files: string[];
  /** Folders that may hold no listed file yet. */
  folders: string[];
  /** Those of the files that git says nothing about. */
  ignored?: string[];
}

const MAX_UNTRACKED_FOLDERS = 500;
const MAX_FOLDERS_OUTSIDE_GIT = 20_000;
const MAX_FEATURE_FOLDERS = 2_000;

/** The only hidden folders that a walk enters. */
const HOME_TOPS = [...new Set(CONVENTION_HOMES.map((home) => home.split('/', 1)[0] ?? home))];

/**
 * What git tracks or would offer to add, and features' documents, which many teams keep out of git. With
 * `within`, only those files and folders are listed.
 */
export async function listCheckout(root: string, within?: readonly string[]): Promise<Listing> {
  const isFolder = (path: string): boolean =>
    lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() === true;
  const liesIn = (path: string, place: string): boolean => `${path}/`.startsWith(`${place}/`);
  const others = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [files, untracked] = await Promise.all([
    git(root, [...others, '--cached', '--', ...(within ?? [])]),
    !within || within.some(isFolder) ? git(root, [...others, '--directory', '--', ...(within ?? [])]) : '',
  ]);
  const tops = untracked.split('\0').flatMap((path) => (path.endsWith('/') ? path.slice(0, -1) : []));
  const listed = [...new Set(files.split('\0'))].filter((path) => path !== '' && !path.endsWith('/'));
  const known = new Set(listed.map((path) => path.normalize('NFC')));
  const homes = HOME_TOPS.filter((home) => (within?.some((path) => liesIn(path, home)) ?? true) && isFolder(home));
  const features = walk(root, homes, MAX_FEATURE_FOLDERS);
  const ignored = features.files
    .filter((path) => within?.some((place) => liesIn(path, place)) ?? true)
    .filter((path) => isDocumentPath(path) && projectOf(path) !== null && !known.has(path.normalize('NFC')));
  return {
    files: [...listed, ...ignored],
    folders: [...walk(root, tops, MAX_UNTRACKED_FOLDERS).folders, ...features.folders],
    ignored,
  };
}

/** The files of a folder that isn't a git repository. */
export function listFolder(root: string): Listing {
  return walk(root, [''], MAX_FOLDERS_OUTSIDE_GIT);
}

function walk(root: string, tops: readonly string[], maxFolders: number): Listing {
  const listing: Listing = { files: [], folders: tops.slice(0, maxFolders) };
  for (const folder of listing.folders) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
        if (!entry.isDirectory()) listing.files.push(path);
        else if (
          listing.folders.length < maxFolders &&
          (HOME_TOPS.includes(entry.name) || !/^(?:\.|node_modules$)/.test(entry.name))
        )
          listing.folders.push(path);
      }
    } catch {
      // A folder that can't be read holds nothing to scan.
    }
  }
  return listing;
}

export async function headCommit(root: string): Promise<string | null> {
  return (await tryGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD']))?.trim() ?? null;
}

/** The paths that differ from HEAD or are new, those that git doesn't track, and the renames that are staged. */
export async function uncommitted(
  root: string,
  within: readonly string[] = [],
): Promise<{ paths: Set<string>; untracked: Set<string>; renames: [from: string, to: string][] }> {
  const status = await git(root, [
    'status',
    '--porcelain',
    '-z',
    '--untracked-files=all',
    '--ignore-submodules',
    '--',
    ...within,
  ]);
  const fields = status.normalize('NFC').split('\0').values();
  const found: Awaited<ReturnType<typeof uncommitted>> = { paths: new Set(), untracked: new Set(), renames: [] };
  for (const field of fields) {
    const from = /^.?[RC]/.test(field.slice(0, 2)) ? (fields.next().value ?? '') : null;
    if (from !== null && field.slice(0, 2).includes('R')) found.renames.push([from, field.slice(3)]);
    found.paths.add(field.slice(3));
    if (field.startsWith('??')) found.untracked.add(field.slice(3));
  }
  return found;
}
