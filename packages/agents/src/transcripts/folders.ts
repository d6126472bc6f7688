import { type Dirent, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Empty for a folder that is missing or can't be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The `.json` and `.jsonl` files below a folder, compressed or not, in order. */
export function jsonFilesBelow(folder: string): string[] {
  return entriesOf(folder)
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? jsonFilesBelow(path) : /\.jsonl?(?:\.zst)?$/i.test(entry.name) ? path : [];
    })
    .sort();
}

/** The text of a small file that an agent keeps beside a transcript, or null where there is none. */
export function companionText(path: string): string | null {
  try {
    return readFileSync(path, 'utf8').trim();
  } catch {
    return null;
  }
}
