import { profileNamed } from '@throughline/agents/clients';
import { findRows } from '@throughline/core/ports';
import { strayWarning } from '@throughline/core/scope';
import { drain, readStatus, spoolOf } from '../capture/index.ts';
import type { Project } from '../project/index.ts';

/** What the hook should print for the agent after an event, in its client's format. Null where it kept to its scope. */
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
  const warning = taskId && (await strayWarning(context, taskId, change.paths));
  const sender = profileNamed(change.agent);
  return warning && sender ? JSON.stringify(sender.hooks.advice(warning, change.eventName)) : null;
}
