import { dirname, resolve } from 'node:path';
import type { HookCall } from './event.ts';
import { textField } from './fields.ts';

const MAX_PLACES = 32;
const MAX_SEARCHED = 200_000;
const PATCH_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
/** `cd`, `git -C`, or any path that starts from the top or from above. */
const SHELL_PATH =
  /(?:(?:\bcd|\bpushd|\s-C)\s+|(?<=[\s>])(?=["']?(?:\/|\.\.\/)))(?:"([^"\n]+)"|'([^'\n]+)'|([^\s;&|)]+))/g;

/** The folder that a shell call starts in. */
export function workingFolder({ input }: HookCall, cwd: string): string {
  const given = input.workdir ?? input.dir_path ?? input.directory ?? input.working_directory ?? input.cwd;
  return resolve(cwd, textField(given) ?? '.');
}

/** Where a call may change files. Any of these places may lie in another repository than the session's. */
export function placesOf(call: HookCall, cwd: string): string[] {
  const found = (text: string, pattern: RegExp): string[] =>
    [...text.slice(0, MAX_SEARCHED).matchAll(pattern)].map((match) => (match[1] ?? match[2] ?? match[3] ?? '').trim());
  let places: string[];
  if (call.command) {
    const folder = workingFolder(call, cwd);
    places = [folder, ...found(call.command, SHELL_PATH).map((path) => resolve(folder, path))];
  } else {
    const { file_path, notebook_path, filePath, path, command, patchText } = call.input;
    const file = textField(file_path ?? notebook_path ?? filePath ?? path);
    const files = file ? [file] : found(textField(command ?? patchText) ?? '', PATCH_FILE);
    places = /^read/i.test(call.name) ? [] : files.map((each) => dirname(resolve(cwd, each)));
  }
  return [...new Set(places)].slice(0, MAX_PLACES);
}
