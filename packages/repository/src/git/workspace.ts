import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Workspace } from '@throughline/core/ports';
import { decodeText } from '@throughline/core/text';

export function openWorkspace(root: string): Workspace {
  return {
    root,
    async read(path) {
      try {
        const real = await realpath(join(root, path));
        return real.startsWith(root + sep) ? decodeText(await readFile(real)) : null;
      } catch {
        return null;
      }
    },
  };
}
