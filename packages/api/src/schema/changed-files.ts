import type { Context } from '@throughline/core/ports';
import { artifactId } from '@throughline/core/records';
import { type FirstEdit, scopeReport } from '@throughline/core/scope';
import { artifactById, traceById } from './batches.ts';
import { builder } from './builder.ts';

const ChangedFile = builder.objectRef<FirstEdit>('ChangedFile').implement({
  description: 'A file that a task changed.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Its path at the time. A rename gives both.' }),
    artifact: t.field({
      type: 'Artifact',
      nullable: true,
      description: 'Null where a step only reported the change, and no revision was recorded.',
      resolve: ({ path }, _, request) => request.load(artifactById, artifactId(path)),
    }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: "The task's first step to change it.",
      resolve: ({ trace_id }, _, request) => request.loadOptional(traceById, trace_id),
    }),
  }),
});

async function editsByTaskId(ctx: Context, taskIds: readonly string[]): Promise<FirstEdit[][]> {
  const edits: FirstEdit[][] = [];
  for (const taskId of taskIds) edits.push((await scopeReport(ctx, taskId)).edits);
  return edits;
}

builder.objectField('Task', 'changedFiles', (t) =>
  t.field({
    type: [ChangedFile],
    description: 'Each file that it changed, once, by path.',
    resolve: (task, _, request) => request.load(editsByTaskId, task.id),
  }),
);
