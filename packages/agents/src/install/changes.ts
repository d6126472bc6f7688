import { dirname, join, relative, resolve } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import type { Addition, Installer, Level, Machine, Part } from './installer.ts';
import { readSettings, requireInside, type SettingsFile } from './settings-file.ts';

/** What `init` did to one file, so that `--remove` can undo exactly that. */
export interface Undo {
  added: Part[];
  /** The file before, in base64, or null where there was none. */
  original: string | null;
  /** The digest of the file as `init` left it. Null once someone else has changed it in between. */
  written: string | null;
}

export interface FileChange extends SettingsFile {
  /** As it is shown: from the worktree's top, or whole for the user's own settings. */
  path: string;
  action: 'created' | 'updated' | 'deleted' | 'unchanged';
  /** What was added or removed. */
  what: Part[];
  content: Buffer | null;
  undo: Undo | null;
}

/** By absolute path, since each worktree has its own settings. */
export type Undos = Readonly<Record<string, Undo>>;

type Planned = Omit<FileChange, 'path' | keyof SettingsFile>;

const digestOf = (bytes: Buffer): string => sha256(bytes.toString('base64'));

/** Writes nothing, so that one broken file leaves all of them as they were. */
export function planInstall(installer: Installer, machine: Machine, level: Level, undos: Undos): FileChange[] {
  return eachFile(installer, machine, level, (file, before, additions) => {
    const { content, what } = rewritten(before, additions, ['update', 'add']);
    const earlier = undos[file] ?? null;
    if (!content || what.length === 0) return { action: 'unchanged', what, content: before, undo: earlier };
    const repeat = before && earlier;
    const undo: Undo = {
      added: [...new Set([...(earlier?.added ?? []), ...what])],
      original: repeat ? earlier.original : (before?.toString('base64') ?? null),
      written: repeat && earlier.written !== digestOf(before) ? null : digestOf(content),
    };
    return { action: before ? 'updated' : 'created', what, content, undo };
  });
}

export function planRemoval(installer: Installer, machine: Machine, level: Level, undos: Undos): FileChange[] {
  return eachFile(installer, machine, level, (file, before, additions) => {
    const undo = undos[file];
    // Hooks and server are ours by their names. Summaries may have been the user's own choice.
    const ours = additions.filter(({ what }) => what !== 'reasoning summaries' || undo?.added.includes(what));
    const removal = rewritten(before, ours, ['remove']);
    if (!before || removal.what.length === 0) return { action: 'unchanged', what: [], content: before, undo: null };
    const restorable = undo?.written === digestOf(before) && removal.what.every((what) => undo.added.includes(what));
    const original = undo && undo.original !== null ? Buffer.from(undo.original, 'base64') : null;
    const restores = restorable && rewritten(original, ours, ['remove']).what.length === 0;
    const content = restores ? original : removal.content;
    return { action: content ? 'updated' : 'deleted', what: removal.what, content, undo: null };
  });
}

function eachFile(
  installer: Installer,
  machine: Machine,
  level: Level,
  plan: (file: string, before: Buffer | null, additions: Addition[]) => Planned,
): FileChange[] {
  const files = new Map<string, { top: string; additions: Addition[] }>();
  for (const addition of level === 'user' ? installer.userAdditions() : installer.additions(machine)) {
    const folder = level === 'user' ? resolve(installer.userFolder(machine)) : (addition.checkout ?? machine.root);
    const file = join(folder, addition.file);
    const additions = [...(files.get(file)?.additions ?? []), addition];
    files.set(file, { top: level === 'user' ? dirname(folder) : folder, additions });
  }
  return [...files].map(([file, { top, additions }]) => {
    const path = level === 'user' ? file : relative(machine.root, file).replaceAll('\\', '/');
    try {
      // The user's own settings are often links into a folder of dotfiles.
      if (level === 'project') requireInside({ file, top });
      return { file, top, path, ...plan(file, readSettings(file), additions) };
    } catch (cause) {
      const message = `${path} can't be used (${messageOf(cause)}). Mend it and try again. No file was changed.`;
      throw new ThroughlineError('BAD_INPUT', message, { cause });
    }
  });
}

/** Keeps the file's line ends and its UTF-8 mark. UTF-16 becomes UTF-8, which is what the clients read. */
function rewritten(
  before: Buffer | null,
  additions: readonly Addition[],
  operations: readonly ('update' | 'add' | 'remove')[],
): Pick<FileChange, 'content' | 'what'> {
  let text = before ? decodeText(before) : '';
  const what = operations.flatMap((operation) =>
    additions.flatMap((addition): Part[] => {
      const previous = text;
      text = addition[operation]?.(text) ?? text;
      return text === previous ? [] : [operation === 'update' ? 'hook updates' : addition.what];
    }),
  );
  const mark = before?.[0] === 0xef ? '\uFEFF' : '';
  const lines = before?.includes('\r') ? text.replaceAll('\n', '\r\n') : text;
  return { what, content: text.trim() === '' ? null : Buffer.from(mark + lines) };
}
