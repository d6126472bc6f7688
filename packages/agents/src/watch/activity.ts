import type { Reach } from './reach.ts';
import type { Snapshot } from './snapshot.ts';

/** A shell command that may write, or an edit tool's change, in one worktree. */
export interface Activity {
  root: string;
  session: string;
  /** The `agent_id` of its thread. */
  agent: string;
  /** The call's id, or where there is none its command's digest. */
  call: string;
  isShell: boolean;
  reach: Reach;
  startedAt: number;
  /** Null while it runs. */
  endedAt: number | null;
  /** While it runs, the worktree as it was before. */
  before: Snapshot | null;
  /** Once it has ended, the files that it was credited with. */
  credited: string[];
}

/** A denied command is announced and never ends, and its agent may be killed before its turn does. */
const MAX_RUNNING_MS = 3_600_000;

/** What else went on in the same worktree while a command ran. */
export function overlapping(log: readonly Activity[], own: Activity): Activity[] {
  return log.filter(
    (other) => other !== own && other.root === own.root && (other.endedAt === null || other.endedAt >= own.startedAt),
  );
}

/** The running commands, and what has ended since the earliest of them began. */
export function stillRelevant(log: readonly Activity[], now: number): Activity[] {
  const running = log.filter(({ endedAt, startedAt }) => endedAt === null && now - startedAt < MAX_RUNNING_MS);
  const earliest = Math.min(...running.map(({ startedAt }) => startedAt));
  return log.filter((activity) =>
    activity.endedAt === null ? running.includes(activity) : activity.endedAt >= earliest,
  );
}

/** The copies that running commands will be compared with. */
export function copiesNeeded(log: readonly Activity[]): Set<string> {
  const trees = log.flatMap(({ before }) => before ?? []);
  return new Set(trees.flatMap(({ dirty }) => dirty.flatMap(([, file]) => file?.stamp ?? [])));
}
