import { append } from '../append/index.ts';
import { type Context, findAll, findRows, type Row } from '../ports/index.ts';
import { derivedId, type IntentSource, type TaskEventRecord } from '../records/index.ts';
import { cutVisibly } from '../text/index.ts';
import { scopeEntries } from './entries.ts';
import { recordFinalCheck } from './final-check.ts';
import { hasRecords, unknownTask } from './known-task.ts';

const MAX_WORDS_LENGTH = 10_000;

type Optional<T> = { [K in keyof T]?: T[K] | null | undefined };

export type TaskEnd = { taskId: string; source: IntentSource } & Optional<{ sessionId: string; agentId: string }>;

export type TaskStart = TaskEnd & Optional<{ files: readonly string[]; title: string; epicId: string; words: string }>;

/** Starting a task again widens its scope, from now on. */
export async function startTask(ctx: Context, start: TaskStart): Promise<TaskEventRecord> {
  return recordEvent(ctx, 'start', start);
}

/** Returns the final check, or null where no intent was declared. */
export async function endTask(ctx: Context, end: TaskEnd): Promise<Row<'scope_check'> | null> {
  if (!(await hasRecords(ctx, end.taskId))) throw unknownTask(end.taskId);
  await recordEvent(ctx, 'end', end);
  return recordFinalCheck(ctx, end.taskId, { sessionId: end.sessionId ?? null });
}

async function recordEvent(ctx: Context, event: 'start' | 'end', given: TaskStart): Promise<TaskEventRecord> {
  const fields = {
    task_id: given.taskId,
    event,
    session_id: given.sessionId ?? null,
    ...(given.source === 'command' && { checkout: ctx.checkout }),
    agent_id: given.agentId ?? null,
    epic_id: given.epicId ?? null,
    trace_id: null,
    title: given.title ? cutVisibly(given.title, MAX_WORDS_LENGTH) : null,
    files: scopeEntries(given.files ?? [], ctx.workspace?.root),
    source: given.source,
    words: given.words ? cutVisibly(given.words, MAX_WORDS_LENGTH) : null,
    timestamp: ctx.now(),
  };
  const body = { id: derivedId('task_event', JSON.stringify(fields)), ...fields };
  await append(ctx, [{ kind: 'task_event', mode: 'unique', body }]);
  return body;
}

/** Returns a function that gives the `task start` that was in force in this checkout at a time, if any was. */
export async function startedTasks(ctx: Context): Promise<(time: string) => TaskEventRecord | null> {
  const events = await findAll(ctx.store, {
    from: 'task_event',
    where: [{ source: 'command' }, { event: 'end' }],
    order: ['timestamp'],
  });
  return (time) => {
    const past = events.filter(({ timestamp }) => timestamp <= time);
    const at = past.findLastIndex(({ event, checkout }) => event === 'start' && checkout === ctx.checkout);
    const start = past[at];
    const ended = past.slice(at + 1).some(({ event, task_id }) => event === 'end' && task_id === start?.task_id);
    return start && !ended ? start : null;
  };
}

/**
 * The task that is meant where none is named: the started one, else this branch's, else the last one worked on.
 * A detached HEAD is some other work than that, such as a pull request's, so there it is null.
 */
export async function currentTask(ctx: Context): Promise<string | null> {
  const started = (await startedTasks(ctx))(ctx.now());
  if (started) return started.task_id;
  const branch = await ctx.workspace?.branchName();
  if (branch && (await hasRecords(ctx, branch))) return branch;
  if (!branch && (await ctx.workspace?.commit('HEAD'))) return null;
  const [latest] = await findRows(ctx.store, { from: 'task', order: ['updated_at'], descending: true, limit: 1 });
  return latest?.id ?? null;
}
