import { basename, join, resolve } from 'node:path';

/** The folders and files of one repository's spool. */
export interface Spool {
  folder: string;
  /** One file for each hook call that waits for the drainer. */
  events: string;
  /** Uncommitted files as they stood around shell commands. */
  copies: string;
  /** How far each session has been read. */
  sessions: string;
  /** Events that could not be read. */
  rejected: string;
  /** Scope warnings that wait for a hook whose answer the agent reads. */
  warnings: string;
  /** Holds the id of the drainer's process. */
  drainer: string;
  /** The sessions and commands that are under way, and when each agent was last heard from. */
  status: string;
  /** Why the drainer last failed, until it next succeeds. */
  failure: string;
}

export interface SpoolPlace {
  root: string;
  /** The git directory that all worktrees share, or null outside git. */
  commonDir: string | null;
  dataDir: string | null;
  fallbackDir: string | null;
}

/** Null outside git, unless a data folder is set. */
export function spoolAt({ root, commonDir, dataDir, fallbackDir }: SpoolPlace): Spool | null {
  if (!commonDir && !dataDir) return null;
  // A folder that the user chose may serve several repositories.
  const chosen = fallbackDir ?? (dataDir && join(dataDir, 'spool'));
  const folder = chosen
    ? resolve(root, chosen, shortName(commonDir ?? root))
    : join(commonDir ?? root, 'throughline/spool');
  return {
    folder,
    events: join(folder, 'events'),
    copies: join(folder, 'copies'),
    sessions: join(folder, 'sessions'),
    rejected: join(folder, 'rejected'),
    warnings: join(folder, 'warnings'),
    drainer: join(folder, 'drainer'),
    status: join(folder, 'status.json'),
    failure: join(folder, 'failure'),
  };
}

/** The file whose presence says that this user has run `init`. It lies where no commit can put one. */
export function enrolmentFile(commonDir: string): string {
  return join(commonDir, 'throughline', 'enrolled');
}

/** FNV-1a, since loading `node:crypto` would add a tenth to the hook's time. */
function shortName(path: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(path)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `${basename(path.replace(/[/\\]\.git$/, ''))}-${hash.toString(36)}`;
}
