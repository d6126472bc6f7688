import { type Context, findAll } from '../ports/index.ts';
import { type IntentSource, isOwn, type TaskEventRecord, type TraceRecord } from '../records/index.ts';

/** One statement of what a task will touch. */
export interface Declaration {
  source: IntentSource;
  /** Paths, folders and globs. Empty for a to-do item that promises a change and names no file. */
  files: string[];
  words: string | null;
  /** For an entry in a tasks file, or a plan that a prompt names, its path and line. */
  place: { path: string; line: number } | null;
  trace_id: string | null;
  /** Null where it stood before the work began. */
  declared_at: string | null;
  task_id: string | null;
  /** For a plan or a to-do list, the turn that stated it. Without one it holds for the whole task. */
  turn_id: string | null;
  /** All of the plan, where that is stored. It may be from a prompt, so it is never shown. */
  whole?: string;
  /** It came from elsewhere. */
  told?: true;
}

/** Whether its files were read from sentences, and not listed on purpose. */
export function isProse({ source }: Declaration): boolean {
  return source === 'plan' || source === 'todo';
}

function eventDeclaration(event: TaskEventRecord): Declaration {
  const { source, files, words, trace_id, task_id, timestamp } = event;
  const told = !isOwn(event) && { told: true as const };
  return { source, files, words, place: null, trace_id, declared_at: timestamp, task_id, turn_id: null, ...told };
}

export function traceDeclaration(trace: TraceRecord): Declaration {
  return {
    source: 'api',
    files: trace.files_intended,
    words: trace.decision,
    place: null,
    trace_id: trace.id,
    declared_at: trace.timestamp,
    task_id: trace.task_id,
    turn_id: null,
    ...(!isOwn(trace) && { told: true }),
  };
}

/** What was declared under the task's own id. */
export function ownDeclarations(events: readonly TaskEventRecord[], traces: readonly TraceRecord[]): Declaration[] {
  const stated = events.filter(({ event, files }) => event === 'intent' || files.length > 0);
  // An event from elsewhere doesn't stand in for a step of this machine's.
  const withEvent = new Set(stated.map((event) => `${isOwn(event)} ${event.trace_id}`));
  const isStated = (trace: TraceRecord): boolean =>
    withEvent.has(`true ${trace.id}`) || withEvent.has(`${isOwn(trace)} ${trace.id}`);
  return [
    ...stated.map(eventDeclaration),
    ...traces.filter((trace) => trace.files_intended.length > 0 && !isStated(trace)).map(traceDeclaration),
  ];
}

/**
 * Intent that a session stated under a task which then changed nothing, such as a plan made before the prompt that
 * names the task. It belongs to the task of the session's next edit.
 */
export async function inheritedDeclarations(
  ctx: Context,
  taskId: string,
  sessionIds: readonly string[],
): Promise<Declaration[]> {
  if (sessionIds.length === 0) return [];
  const where = { session_id: { in: sessionIds }, task_id: { not: taskId } };
  const [events, traces] = await Promise.all([
    findAll(ctx.store, { from: 'task_event', where }),
    findAll(ctx.store, { from: 'trace', where: { ...where, has_intent: true } }),
  ]);
  const others = [...new Set([...events, ...traces].map((record) => record.task_id))];
  if (others.length === 0) return [];
  const edits = await ctx.store.find(
    others.map((id) => ({ from: 'revision' as const, where: { task_id: id }, limit: 1 })),
  );
  const idle = others.filter((_, i) => edits[i]?.length === 0);
  const stated = [...events, ...traces].filter(({ task_id }) => idle.includes(task_id));
  const next = await ctx.store.find(
    stated.map(({ session_id, timestamp }) => ({
      from: 'revision' as const,
      where: { session_id, created_at: { gte: timestamp } },
      order: ['created_at' as const],
      limit: 1,
    })),
  );
  const leadingHere = new Set<unknown>(stated.filter((_, i) => next[i]?.[0]?.task_id === taskId));
  return idle.flatMap((other) => {
    const counts = (record: { task_id: string }): boolean => record.task_id === other && leadingHere.has(record);
    return ownDeclarations(events.filter(counts), traces.filter(counts));
  });
}
