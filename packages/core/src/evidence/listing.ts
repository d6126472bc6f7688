import type { Listing } from '../queries/index.ts';
import type { EvidenceFormat } from '../records/index.ts';

/** A task's own evidence and the thinking exports tagged with it, by file and line. */
export function evidenceListing(taskId: string, format?: EvidenceFormat): Listing<'evidence'> {
  const tagged = format === undefined || format === 'thinking' ? [{ tags: taskId, format: 'thinking' }] : [];
  return { from: 'evidence', where: [{ task_id: taskId, format }, ...tagged], order: ['position'] };
}
