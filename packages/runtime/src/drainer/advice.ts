import { findRows } from '@throughline/core/ports';
import { strayWarning } from '@throughline/core/scope';
import { drain, readStatus, spoolOf } from '../capture/index.ts';
import type { Project } from '../project/index.ts';

/** The warning for the agent after an event. Null where it kept to its scope. */
export async function adviceFor(project: Project, event: string): Promise<string | null> {
  const { context } = project;
  await drain(project);
  await context.store.settle();
  const spool = spoolOf(project);
  const change = spool && readStatus(spool).recent.find((recent) => recent.event === event);
  if (!change) return null;
  const where = { session_id: change.session };
  const [latest] = await findRows(context.store, {
    from: 'trace',
    where,
    order: ['timestamp'],
    descending: true,
    limit: 1,
  });
  const taskId = change.taskId ?? latest?.task_id;
  return taskId ? strayWarning(context, taskId, change.paths) : null;
}
