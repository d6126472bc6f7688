import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import type { Addition, Installer, Machine } from './installer.ts';

/** What `init` did to one file, so that `--remove` can undo exactly that. */
export interface Undo {
  added: Addition['what'][];
  /** The file before, in base64, or null where there was none. */
  original: string | null;
  /** The digest of the file as `init` left it. Null once someone else has changed it in between. */
  written: string | null;
}

export interface FileChange {
  /** From the worktree's top. */
  path: string;
  action: 'created' | 'updated' | 'deleted' | 'unchanged';
  /** What was added or removed. */
  what: Addition['what'][];
  content: Buffer | null;
  undo: Undo | null;
}

/** By absolute path, since each worktree has its own settings. */
export type Undos = Readonly<Record<string, Undo>>;

const MAX_SETTINGS_BYTES = 5_000_000;
const digestOf = (bytes: Buffer): string => sha256(bytes.toString('base64'));

/** Writes nothing, so that one broken file leaves all of them as they were. */
export function planInstall(installer: Installer, machine: Machine, undos: Undos): FileChange[] {
  return eachFile(installer, machine, (path, before, additions) => {
    const { content, what } = rewritten(before, additions, 'add');
    const earlier = undos[join(machine.root, path)] ?? null;
    if (!content || what.length === 0) return { path, action: 'unchanged', what, content: before, undo: earlier };
    const repeat = before && earlier;
    const undo: Undo = {
      added: [...new Set([...(earlier?.added ?? []), ...what])],
      original: repeat ? earlier.original : (before?.toString('base64') ?? null),
      written: repeat && earlier.written !== digestOf(before) ? null : digestOf(content),
    };
    return { path, action: before ? 'updated' : 'created', what, content, undo };
  });
}

export function planRemoval(installer: Installer, machine: Machine, undos: Undos): FileChange[] {
  return eachFile(installer, machine, (path, before, additions) => {
    const undo = undos[join(machine.root, path)];
    // Hooks and server are ours by their names. Summaries may have been the user's own choice.
    const ours = additions.filter(({ what }) => what !== 'reasoning summaries' || undo?.added.includes(what));
    const removal = rewritten(before, ours, 'remove');
    if (!before || removal.what.length === 0)
      return { path, action: 'unchanged', what: [], content: before, undo: null };
    const restorable = undo?.written === digestOf(before) && removal.what.every((what) => undo.added.includes(what));
    const original = undo && undo.original !== null ? Buffer.from(undo.original, 'base64') : null;
    const restores = restorable && rewritten(original, ours, 'remove').what.length === 0;
    const content = restores ? original : removal.content;
    return { path, action: content ? 'updated' : 'deleted', what: removal.what, content, undo: null };
  });
}

export function applyChange(root: string, { path, action, content }: FileChange): void {
  const file = join(root, path);
  if (action === 'unchanged') return;
  if (content) {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(existsSync(file) ? realpathSync.native(file) : file, content);
    return;
  }
  rmSync(file);
  try {
    for (let folder = dirname(file); folder !== root; folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The folder holds other files.
  }
}

/** Writing in place would empty the user's settings on a full disk. */
function replaceFile(file: string, content: Buffer): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  const unfinished = `${file}.${process.pid}.part`;
  try {
    writeFileSync(unfinished, content, { mode });
    if (mode !== undefined) chmodSync(unfinished, mode);
    renameSync(unfinished, file);
  } catch (cause) {
    rmSync(unfinished, { force: true });
    const message = `${file} can't be written (${messageOf(cause)}), and is as it was. Mend that and try again.`;
    throw new ThroughlineError('BAD_INPUT', message, { cause });
  }
}

function eachFile(
  installer: Installer,
  machine: Machine,
  plan: (path: string, before: Buffer | null, additions: Addition[]) => FileChange,
): FileChange[] {
  const additions = installer.additions(machine);
  return [...new Set(additions.map(({ file }) => file))].map((path) => {
    try {
      return plan(
        path,
        readSettings(machine.root, path),
        additions.filter(({ file }) => file === path),
      );
    } catch (cause) {
      const message = `${path} can't be used (${messageOf(cause)}). Mend it and try again. No file was changed.`;
      throw new ThroughlineError('BAD_INPUT', message, { cause });
    }
  });
}

function readSettings(root: string, path: string): Buffer | null {
  const file = join(root, path);
  const nearest =
    [file, dirname(file), dirname(dirname(file))]
      .filter((each) => each.startsWith(root))
      .find((candidate) => existsSync(candidate)) ?? root;
  if (!(realpathSync.native(nearest) + sep).startsWith(root + sep))
    throw new Error('it is a link to a place outside this repository, which other projects may share');
  const bytes = nearest === file ? readFileSync(file) : null;
  if (bytes && bytes.length > MAX_SETTINGS_BYTES) throw new Error('it is larger than 5 MB');
  return bytes;
}

/** Keeps the file's line ends and its UTF-8 mark. UTF-16 becomes UTF-8, which is what the clients read. */
function rewritten(
  before: Buffer | null,
  additions: readonly Addition[],
  operation: 'add' | 'remove',
): Pick<FileChange, 'content' | 'what'> {
  let text = before ? decodeText(before) : '';
  const what = additions.flatMap((addition) => {
    const previous = text;
    text = addition[operation](text);
    return text === previous ? [] : addition.what;
  });
  const mark = before?.[0] === 0xef ? '\uFEFF' : '';
  const lines = before?.includes('\r') ? text.replaceAll('\n', '\r\n') : text;
  return { what, content: text.trim() === '' ? null : Buffer.from(mark + lines) };
}
