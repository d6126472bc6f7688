import { sha256 } from '@throughline/core/records';
import type { ImportJob } from '../importer.ts';

/** Raise this when the readers learn to get more from the same files. */
export const READER_VERSION = 3;

/** What a file was like when all of it was last imported, and whose session it holds. */
type Mark = [state: string, session: string];

/** Remembers which files are imported, so that a second import, or one that was interrupted, passes over them. */
export interface Marks {
  /** The file's session, where the file hasn't changed since its import. */
  unchanged(path: string, state: string): string | null;
  /** The files that have been imported, with their sessions. Some may be gone. */
  files(): [path: string, session: string][];
  set(path: string, state: string, session: string): void;
  save(): Promise<void>;
}

export async function loadMarks({ project, root, refresh }: ImportJob): Promise<Marks> {
  const { state, tenant, repository, rules } = project.context;
  const key = `import:${sha256(JSON.stringify([tenant, repository]))}`;
  const reading = JSON.stringify([READER_VERSION, rules.lineageEnabled, root ?? null]);
  const held = await state.get<{ reading: string; files: [string, Mark][] }>(key);
  const marks = new Map(held?.reading === reading ? held.files : []);
  let changed = false;
  return {
    unchanged(path, now) {
      const mark = marks.get(path);
      return !refresh && mark?.[0] === now ? mark[1] : null;
    },
    files: () => [...marks].map(([path, [, session]]) => [path, session]),
    set(path, now, session) {
      marks.set(path, [now, session]);
      changed = true;
    },
    async save() {
      if (changed) await state.set(key, { reading, files: [...marks] });
      changed = false;
    },
  };
}
