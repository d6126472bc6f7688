import { baseName } from '@throughline/core/paths';
import { filesOfCommand } from '../commands/files.ts';
import type { Call, Edit } from './model.ts';
import { joinPath } from './roots.ts';

/** An agent copies a file in soon after writing it, so only the last few are kept. */
const MAX_FILES = 8;
const MAX_LENGTH = 1_000_000;

/** The text that one session wrote outside the repository, held in memory in case a later command copies it in. */
export class TemporaryFiles {
  private readonly texts = new Map<string, string>();

  /** For an edit of a file outside the repository, made in the folder `cwd`. */
  note({ path, added, wholeFile }: Edit, cwd: string | null): void {
    const place = joinPath(cwd, path);
    const text = wholeFile ? added : added && `${this.texts.get(place) ?? ''}\n${added}`;
    this.texts.delete(place);
    if (text && text.length <= MAX_LENGTH) this.texts.set(place, text);
    for (const oldest of [...this.texts.keys()].slice(0, -MAX_FILES)) this.texts.delete(oldest);
  }

  names(): string[] {
    return [...this.texts.keys()].map(baseName);
  }

  /** The edits that a call made by copying those files, where nothing else tells their lines. */
  copiedBy({ command, outcome, edits }: Call, cwd: string | null): Edit[] {
    if (command === null || outcome !== 'succeeded') return [];
    if (!this.names().some((name) => command.includes(name))) return [];
    const told = new Set(
      edits.flatMap((edit) => (edit.added || edit.patch || edit.replacements || edit.fingerprints ? edit.path : [])),
    );
    const { edits: all } = filesOfCommand(command, (path) => this.texts.get(joinPath(cwd, path)) ?? null);
    return all.filter(({ path, added }) => added && !told.has(path));
  }
}
