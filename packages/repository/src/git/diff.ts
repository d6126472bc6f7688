import type { FileDiff } from '@throughline/core/ports';
import { unquotePath } from './quoted.ts';

/** Options that give `parseDiff` its input, whatever the user's git is set to do. */
export const DIFF_OPTIONS = [
  '--patch',
  '--unified=3',
  '--find-renames',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--submodule=short',
  '--src-prefix=a/',
  '--dst-prefix=b/',
];

const FILE_HEADER = 'diff --git ';
const HUNK_HEADER = /^@@ -(\d+)\S* \+(\d+)/;

export function parseDiff(patch: string): FileDiff[] {
  const files: FileDiff[] = [];
  let [oldLine, newLine] = [0, 0];
  for (const line of patch.split('\n')) {
    const file = files.at(-1);
    const hunk = file?.hunks.at(-1);
    if (line.startsWith(FILE_HEADER)) {
      const path = headerPath(line);
      files.push({ path, previousPath: null, change: 'modified', hunks: [], removed: [], removedAt: [] });
    } else if (!file) continue;
    else if (line.startsWith('@@')) {
      file.hunks.push([]);
      [oldLine = 0, newLine = 0] = HUNK_HEADER.exec(line)?.slice(1).map(Number) ?? [];
    } else if (hunk) {
      if (line[0] === '-') {
        file.removed.push(line.slice(1));
        file.removedAt.push({ hunk: file.hunks.length - 1, line: oldLine++, before: newLine });
      }
      if (line[0] === '+' || line[0] === ' ')
        hunk.push({ text: line.slice(1), added: line[0] === '+', line: newLine++ });
      if (line[0] === ' ') oldLine++;
    } else if (line.startsWith('new file')) file.change = 'created';
    else if (line.startsWith('deleted file')) file.change = 'deleted';
    else if (line.startsWith('rename from ')) file.previousPath = unquotePath(line.slice('rename from '.length));
    else if (line.startsWith('rename to ')) {
      file.path = unquotePath(line.slice('rename to '.length));
      file.change = 'renamed';
    }
  }
  return files;
}

/** The header names the path twice, and either may hold spaces. For a rename, a later line corrects this. */
function headerPath(line: string): string {
  const both = line.slice(FILE_HEADER.length);
  return unquotePath(both.slice(0, Math.floor(both.length / 2))).slice('a/'.length);
}
