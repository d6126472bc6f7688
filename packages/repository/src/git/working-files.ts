import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { FileDiff } from '@throughline/core/ports';
import { git } from './run.ts';
import { locateFile, readText } from './source.ts';

/** A link, or a file that is binary or too large, has no lines. */
export async function untrackedDiff(root: string): Promise<FileDiff[]> {
  const listed = await git(root, ['ls-files', '-z', '--others', '--exclude-standard']);
  const files: FileDiff[] = [];
  // A name that ends in a slash is another repository.
  for (const path of listed.split('\0').filter((name) => name && !name.endsWith('/'))) {
    const file = lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile() && locateFile(root, path);
    const content = file && (await readText(root, file));
    const texts = content && 'text' in content && content.text ? content.text.replace(/\n$/, '').split('\n') : [];
    const hunks = texts.length > 0 ? [texts.map((text, i) => ({ text, added: true, line: i + 1 }))] : [];
    files.push({
      path: path.normalize('NFC'),
      previousPath: null,
      change: 'created',
      hunks,
      removed: [],
      removedAt: [],
    });
  }
  return files;
}

export async function markedGenerated(root: string, paths: readonly string[]): Promise<Map<string, boolean>> {
  const marks = new Map<string, boolean>();
  if (paths.length === 0) return marks;
  const attributes = ['linguist-generated', 'gitlab-generated'];
  const output = await git(root, ['check-attr', '-z', '--stdin', ...attributes], { input: paths.join('\0') });
  for (const [, path = '', value] of output.matchAll(/([^\0]*)\0[^\0]*\0([^\0]*)\0/g)) {
    if (value !== 'unspecified') marks.set(path, value === 'set' || value === 'true');
  }
  return marks;
}
