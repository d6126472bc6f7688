import { folderEntries, inFolder } from '../files/index.ts';

export const GATE_LOG = 'gate_runs.jsonl';
export const MANIFEST_LOG = 'receipt_manifests.jsonl';
export const RECEIPTS_FOLDER = '.kilocode';

const NOT_SEARCHED = new Set(['.git', '.factory', 'node_modules', 'vendor', 'fixtures', '__fixtures__', 'testdata']);

/** The logs at most `depth` folders below `folder`, leaving out other repositories and worktrees. */
export function findLogs(root: string, folder: string, depth: number, isTop = true): string[] {
  const entries = folderEntries(root, folder);
  if (!isTop && entries.some(({ name }) => name === '.git')) return [];
  return entries.flatMap((entry) => {
    const path = inFolder(folder, entry.name);
    if ([GATE_LOG, MANIFEST_LOG].includes(entry.name.toLowerCase())) return [path];
    const searched = entry.isDirectory() && depth > 0 && !NOT_SEARCHED.has(entry.name);
    return searched ? findLogs(root, path, depth - 1, false) : [];
  });
}

/** Files that may be thinking exports, which only their content can tell. */
export function findThinking(root: string, receiptsFolder: string): string[] {
  const folder = inFolder(receiptsFolder, 'thinking');
  return folderEntries(root, folder).flatMap(({ name }) => (/\.jsonl?$/i.test(name) ? [inFolder(folder, name)] : []));
}
