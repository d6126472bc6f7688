/** A folder with more than this share of the lines says little as a whole. */
const LARGE_SHARE = 0.25;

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
  const least = size(files) * LARGE_SHARE;
  const groups = opened('.', files);
  for (const tried = new Set(['.']); ; ) {
    const [folder, group = []] =
      [...groups].filter(([name]) => !tried.has(name)).sort((a, b) => size(b[1]) - size(a[1]))[0] ?? [];
    if (folder === undefined || size(group) <= least) return groups;
    tried.add(folder);
    groups.delete(folder);
    for (const [name, own] of opened(folder, group)) groups.set(name, own);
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
