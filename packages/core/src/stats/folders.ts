/** A folder with more than this share of the lines says little as a whole. */
const LARGE_SHARE = 0.25;
/** One that would fall into more parts than this is opened only where it holds most of the lines. */
const MOST_PARTS = 10;

interface Sized {
  path: string;
  lines: number;
}

/**
 * Files by folder, each in one. It starts with the top folders and opens the large ones, so `packages` in a monorepo
 * becomes its packages. A folder that was opened keeps only the files that are directly in it. The root is `.`.
 */
export function byFolder<File extends Sized>(files: readonly File[]): Map<string, File[]> {
  const size = (group: readonly File[]): number => group.reduce((sum, { lines }) => sum + lines, 0);
  const total = size(files);
  const groups = opened('.', files);
  for (const tried = new Set(['.']); ; ) {
    const [folder, group = []] =
      [...groups].filter(([name]) => !tried.has(name)).sort((a, b) => size(b[1]) - size(a[1]))[0] ?? [];
    if (folder === undefined || size(group) <= total * LARGE_SHARE) return groups;
    tried.add(folder);
    const parts = opened(folder, group);
    if (parts.size > MOST_PARTS && size(group) * 2 <= total) continue;
    groups.delete(folder);
    for (const [name, own] of parts) groups.set(name, own);
  }
}

function opened<File extends Sized>(folder: string, files: readonly File[]): Map<string, File[]> {
  const groups = new Map<string, File[]>();
  for (const file of files) {
    const end = file.path.indexOf('/', folder === '.' ? 0 : folder.length + 1);
    const name = end < 0 ? folder : file.path.slice(0, end);
    if (!groups.get(name)?.push(file)) groups.set(name, [file]);
  }
  return groups;
}
