import { existsSync, readFileSync } from 'node:fs';
import { extentOf, objectField } from '@throughline/agents/hooks';
import { filesIn, SPOOL_FORMAT, type Spool, writePrivately } from '@throughline/agents/spool';
import type { Activity } from '@throughline/agents/watch';
import { isKnownFormat } from '@throughline/core/ledger';
import type { Lately } from './echoes.ts';

/** Enough about a session to tell, without opening its journal, whether it needs attention. */
export interface Following {
  /** The extent of each transcript when it was last read. */
  sizes: Record<string, number>;
  /** When to look again even if nothing has grown. Zero where events await the store. */
  dueAt: number;
  /** A reply that may still grow is being held back. */
  holding: boolean;
  state: 'working' | 'idle' | 'ended';
}

/** The files that one event changed, for the warning that its hook may be waiting to print. */
export interface RecentChange {
  event: string;
  session: string;
  taskId: string | null;
  paths: string[];
}

export interface SpoolStatus {
  format: number;
  /** By the name of the session's journal. */
  sessions: Record<string, Following>;
  activity: Activity[];
  recent: RecentChange[];
  /** The latest events, to know one that comes again. */
  lately?: Lately;
  /** When a hook last failed to note the worktree around a command. */
  missedSnapshotAt?: number;
  /** When each agent's hook last ran. */
  heard: Record<string, number>;
}

export function readStatus(spool: Spool): SpoolStatus {
  const held = existsSync(spool.status) ? objectField(readFileSync(spool.status, 'utf8')) : {};
  if (isKnownFormat(held.format, SPOOL_FORMAT)) return held as unknown as SpoolStatus;
  const due = (): Following => ({ sizes: {}, dueAt: 0, holding: false, state: 'idle' });
  const sessions = Object.fromEntries(filesIn(spool.sessions).map((name) => [name, due()]));
  return { format: SPOOL_FORMAT, sessions, activity: [], recent: [], heard: {} };
}

export function saveStatus(spool: Spool, status: SpoolStatus): void {
  writePrivately(spool.status, JSON.stringify(status));
}

export function needsAttention({ sizes, dueAt, holding }: Following, eager: boolean): boolean {
  return (
    (eager && holding) || dueAt <= Date.now() || Object.entries(sizes).some(([path, size]) => extentOf(path) !== size)
  );
}
