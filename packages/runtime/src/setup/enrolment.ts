import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { objectField } from '@throughline/agents/hooks';
import { type Machine, type Undos, USER_FOLDER } from '@throughline/agents/install';
import { enrolmentFile, removeFile, SPOOL_FORMAT, writePrivately } from '@throughline/agents/spool';
import { ThroughlineError } from '@throughline/core/errors';
import type { Place } from '../project/index.ts';

/** This user's word that capture is wanted here, and what `init` changed. */
export interface Enrolment {
  format: number;
  since: string;
  agents: string[];
  undos: Undos;
}

function fileOf({ root, git, dataDir }: Place): string {
  const folder = git?.commonDir ?? dataDir;
  if (folder) return enrolmentFile(folder);
  throw new ThroughlineError(
    'NO_CHECKOUT',
    `${root} is not inside a git repository. Run this in one, or set COT_DATA_DIR to a folder for the store.`,
  );
}

export function readEnrolment(place: Place): Enrolment | null {
  const file = fileOf(place);
  if (!existsSync(file)) return null;
  const held = objectField(readFileSync(file, 'utf8')) as Partial<Enrolment>;
  return { format: SPOOL_FORMAT, since: new Date().toISOString(), agents: [], undos: {}, ...held };
}

/** `command` starts this installation. Hooks fall back on it where the agent's PATH lacks `throughline`. */
function leaveLauncher(folder: string, command: readonly string[]): void {
  const quoted = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  writePrivately(join(folder, 'launch'), `exec ${quoted} "$@"\n`);
}

export function enrol(place: Place, enrolment: Enrolment, command: readonly string[]): void {
  const file = fileOf(place);
  leaveLauncher(dirname(file), command);
  writePrivately(file, JSON.stringify(enrolment));
}

export function withdraw(place: Place): void {
  const file = fileOf(place);
  removeFile(file);
  removeFile(join(dirname(file), 'launch'));
}

/** What `init --global` changed in the user's own settings. */
export function readUserUndos({ home }: Machine): Undos {
  const file = join(home, USER_FOLDER, 'undo.json');
  return existsSync(file) ? (objectField(readFileSync(file, 'utf8')) as unknown as Undos) : {};
}

export function enrolUser({ home }: Machine, undos: Undos, command: readonly string[]): void {
  leaveLauncher(join(home, USER_FOLDER), command);
  writePrivately(join(home, USER_FOLDER, 'undo.json'), JSON.stringify(undos));
}

export function withdrawUser({ home }: Machine): void {
  removeFile(join(home, USER_FOLDER));
}
