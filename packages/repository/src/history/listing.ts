import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { git, tryGit } from '../git/index.ts';

/** Paths as the disk spells them. */
export interface Listing {
  files: string[];
  /** Folders that may hold no listed file yet. */
  folders: string[];
}

const MAX_UNTRACKED_FOLDERS = 500;
const MAX_FOLDERS_OUTSIDE_GIT = 20_000;

/** What git tracks or would offer to add. */
export async function listCheckout(root: string): Promise<Listing> {
  const others = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [files, untracked] = await Promise.all([
    git(root, [...others, '--cached']),
    git(root, [...others, '--directory']),
  ]);
  const tops = untracked.split('\0').flatMap((path) => (path.endsWith('/') ? path.slice(0, -1) : []));
  return {
    files: [...new Set(files.split('\0'))].filter((path) => path !== '' && !path.endsWith('/')),
    folders: walk(root, tops, MAX_UNTRACKED_FOLDERS).folders,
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
        else if (listing.folders.length < maxFolders && !/^(?:\.(?!kiro$|workitems$)|node_modules$)/.test(entry.name))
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

/** The paths that differ from HEAD or are new, and the renames that are staged. */
export async function uncommitted(
  root: string,
): Promise<{ paths: Set<string>; renames: [from: string, to: string][] }> {
  const status = await git(root, ['status', '--porcelain', '-z', '--untracked-files=all', '--ignore-submodules']);
  const fields = status.normalize('NFC').split('\0').values();
  const found: Awaited<ReturnType<typeof uncommitted>> = { paths: new Set(), renames: [] };
  for (const field of fields) {
    const from = /^.?[RC]/.test(field.slice(0, 2)) ? (fields.next().value ?? '') : null;
    if (from !== null && field.slice(0, 2).includes('R')) found.renames.push([from, field.slice(3)]);
    found.paths.add(field.slice(3));
  }
  return found;
}
