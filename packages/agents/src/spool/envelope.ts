import { join } from 'node:path';
import type { Snapshot } from '../watch/index.ts';
import type { Spool } from './layout.ts';
import { writePrivately } from './private-files.ts';

export const SPOOL_FORMAT = 1;

/** The settings of the agent's own process. They go with each event, since any process may drain it. */
export const CARRIED_VARIABLES = [
  'COT_TASK_ID',
  'COT_EPIC_ID',
  'COT_TENANT',
  'COT_REPOSITORY',
  'LINEAGE_ENABLED',
] as const;
export type CarriedVariables = { [Name in (typeof CARRIED_VARIABLES)[number]]?: string };

/** The first line of a spool file. The client's payload follows it, as it came. */
export interface Envelope {
  format: number;
  /** Milliseconds since 1970. */
  at: number;
  /** The agent whose settings ran the hook. */
  agent: string | null;
  /** The worktree that the event is for. */
  root: string;
  cwd: string;
  /** The session runs in another repository, and reached into this one. */
  visiting: boolean;
  env: CarriedVariables;
  /** HEAD's commit and branch. */
  head: { sha: string | null; branch: string | null };
  /** The session's transcript, where the payload doesn't name it. */
  transcript?: string | undefined;
  /** Taken around a shell command that may write. Null where there was no need, or no time. */
  snapshot: Snapshot | null;
}

/** Returns the file's name, which sorts by time. */
export function spoolEvent(spool: Spool, envelope: Omit<Envelope, 'format'>, payload: string): string {
  const name = `${String(envelope.at).padStart(15, '0')}-${process.pid}-${Math.random().toString(36).slice(2, 8)}.json`;
  writePrivately(join(spool.events, name), `${JSON.stringify({ format: SPOOL_FORMAT, ...envelope })}\n${payload}`);
  return name;
}
