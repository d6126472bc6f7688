import { GATE_LOG, MANIFEST_LOG } from '@throughline/core/evidence';
import { baseName } from '@throughline/core/paths';
import { folderEntries, inFolder } from '../files/index.ts';

export const RECEIPTS_FOLDER = '.kilocode';

const NOT_SEARCHED = new Set(['.git', '.factory', 'node_modules', 'vendor', 'fixtures', '__fixtures__', 'testdata']);

export function hasLogName(path: string): boolean {
  return [GATE_LOG, MANIFEST_LOG].includes(baseName(path).toLowerCase());
}

/** The logs at most `depth` folders below `folder`, leaving out other repositories and worktrees. */
export function findLogs(root: string, folder: string, depth: number, isTop = true): string[] {
  const entries = folderEntries(root, folder);
  if (!isTop && entries.some(({ name }) => name === '.git')) return [];
  return entries.flatMap((entry) => {
    const path = inFolder(folder, entry.name);
    if (hasLogName(entry.name)) return [path];
    const searched = entry.isDirectory() && depth > 0 && !NOT_SEARCHED.has(entry.name);
    return searched ? findLogs(root, path, depth - 1, false) : [];
  });
}

/** Files that may be thinking exports, which only their content can tell. */
export function findThinking(root: string, receiptsFolder: string): string[] {
  const folder = inFolder(receiptsFolder, 'thinking');
  return folderEntries(root, folder).flatMap(({ name }) => (/\.jsonl?$/i.test(name) ? [inFolder(folder, name)] : []));
}
