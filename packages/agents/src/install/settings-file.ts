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
import { dirname, sep } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';

/** One of an agent's settings files. Both paths are absolute. */
export interface SettingsFile {
  file: string;
  /** The folder around the agent's own. Nothing at or above it is ever removed. */
  top: string;
}

const MAX_SETTINGS_BYTES = 5_000_000;

export function readSettings(file: string): Buffer | null {
  const bytes = existsSync(file) ? readFileSync(file) : null;
  if (bytes && bytes.length > MAX_SETTINGS_BYTES) throw new Error('it is larger than 5 MB');
  return bytes;
}

export function requireInside({ file, top }: SettingsFile): void {
  const nearest =
    [file, dirname(file), dirname(dirname(file))]
      .filter((each) => each.startsWith(top))
      .find((candidate) => existsSync(candidate)) ?? top;
  if (!(realpathSync.native(nearest) + sep).startsWith(top + sep))
    throw new Error('it is a link to a place outside this repository, which other projects may share');
}

/** Null deletes the file, and the folders that this leaves empty. */
export function writeSettings({ file, top }: SettingsFile, content: Buffer | null): void {
  if (content) {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(existsSync(file) ? realpathSync.native(file) : file, content);
    return;
  }
  rmSync(file);
  try {
    for (let folder = dirname(file); folder !== top; folder = dirname(folder)) rmdirSync(folder);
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
