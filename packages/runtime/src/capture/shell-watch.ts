import { relative, resolve } from 'node:path';
import { workingFolder } from '@throughline/agents/hooks';
import { type HeardCall, threadOf } from '@throughline/agents/journal';
import type { SpooledEvent } from '@throughline/agents/spool';
import { agentId, type Edit } from '@throughline/agents/steps';
import {
  type Activity,
  editsOfCommand,
  editsOfNamedFiles,
  mayWrite,
  overlapping,
  reachOf,
  stillRelevant,
  type TreeHistory,
} from '@throughline/agents/watch';
import type { Rules } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import { realPath } from './place.ts';

/** Between a command's end and its hook's start. */
const HOOK_DELAY_MS = 5_000;
/** File times come from a coarser clock than the hook's. */
const CLOCK_STEP_MS = 20;
/** How long a command is taken to have run where nothing says. */
const ASSUMED_DURATION_MS = 60_000;

/** Follows what runs in each worktree, and gives a finished command the changes that it made. Returns the new log. */
export async function watchShell(
  log: readonly Activity[],
  spooled: SpooledEvent,
  heard: HeardCall | null,
  { history, rules }: { history: TreeHistory; rules: Rules },
): Promise<Activity[]> {
  const { event, at, root, snapshot } = spooled;
  const thread = threadOf(spooled);
  const own = { root, session: thread.sessionId, agent: agentId(thread) };
  const isRunning = (other: Activity): boolean => other.endedAt === null && other.session === own.session;

  if (!event.call) {
    // A denied command is announced, and never ends.
    const over = ['prompt', 'turn-end', 'subagent-end', 'end'].includes(event.moment);
    const abandoned = (other: Activity): boolean =>
      over && isRunning(other) && (other.agent === own.agent || event.moment === 'end');
    return stillRelevant(
      log.filter((other) => !abandoned(other)),
      at,
    );
  }

  const { command } = event.call;
  const call = event.call.parentId ?? event.call.id ?? sha256(command ?? '').slice(0, 16);
  const started = log.findLast((other) => isRunning(other) && other.root === root && other.call === call);
  const rest = log.filter((other) => other !== started);
  if (!command) {
    const credited = pathsOf(heard?.call.edits ?? [], spooled);
    const reach = { named: credited, anywhere: false, takes: 'nothing', moves: false } as const;
    return stillRelevant(
      [...rest, { ...own, call, isShell: false, reach, startedAt: at, endedAt: at, before: null, credited }],
      at,
    );
  }
  if (!mayWrite(command)) return stillRelevant(log, at);

  // After a command, an agent may name another folder than the one that it began in, or none.
  const reach = (heard && started?.reach) || reachOf(command, workingFolder(event.call, spooled.cwd), root, realPath);
  const activity: Activity = {
    ...own,
    call,
    isShell: true,
    reach,
    startedAt: at,
    endedAt: null,
    before: snapshot,
    credited: [],
  };
  if (!heard) return [...rest, activity];

  Object.assign(activity, { startedAt: started?.startedAt ?? heard.startedAt, before: started?.before ?? null });
  const isTimed = event.call.durationMs !== null;
  const ranFrom = isTimed ? heard.startedAt - HOOK_DELAY_MS : started?.before ? 0 : at - ASSUMED_DURATION_MS;
  const others = overlapping(rest, activity);
  const edits = snapshot
    ? await editsOfCommand({ activity, after: snapshot, ranFrom, others }, history, rules)
    : editsOfNamedFiles(
        { activity, ranFrom: Math.max(ranFrom, (started?.startedAt ?? 0) - CLOCK_STEP_MS), others },
        at,
      );
  heard.observed = { extent: snapshot && activity.before ? 'tree' : 'files', edits };
  heard.startedAt = activity.startedAt;
  if (started?.before) heard.sha = started.before[0]?.head ?? null;
  return stillRelevant([...rest, { ...activity, endedAt: at, before: null, credited: pathsOf(edits, spooled) }], at);
}

/** The changed files, from the worktree's top. */
export function pathsOf(edits: readonly Edit[], { root, cwd }: SpooledEvent): string[] {
  return edits
    .flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : path))
    .map((path) => relative(root, realPath(resolve(cwd, path))).replaceAll('\\', '/'))
    .filter((path) => !path.startsWith('../'));
}
