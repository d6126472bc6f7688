import { taskFileLineages } from '@throughline/core/lineage';
import { artifactId } from '@throughline/core/records';
import { type FirstEdit, scopeReport } from '@throughline/core/scope';
import { artifactById, batched, traceById } from './batches.ts';
import { builder } from './builder.ts';

type TaskEdit = FirstEdit & { taskId: string };

const ChangedFile = builder.objectRef<TaskEdit>('ChangedFile').implement({
  description: 'A file that a task changed.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Its path at the time. A rename gives both.' }),
    artifact: t.field({
      type: 'Artifact',
      nullable: true,
      description: 'Null where a step only reported the change, and no revision was recorded.',
      resolve: ({ path }, _, request) => request.load(artifactById, artifactId(path)),
    }),
    chain: t.field({
      type: ['Artifact'],
      description: "The way to it for this task's change, from what that change itself served. It comes last itself.",
      resolve: async ({ taskId, path }, _, request) => (await request.load(taskFileLineages, { taskId, path })).chain,
    }),
    chainTruncated: t.boolean({
      description: 'Whether `chain` was cut at the depth limit, and so lacks its root.',
      resolve: async ({ taskId, path }, _, request) =>
        (await request.load(taskFileLineages, { taskId, path })).truncated,
    }),
    fileLinks: t.field({
      type: ['Artifact'],
      description: "The requirements, plans and designs that only the file is linked to, and not this task's change.",
      resolve: async ({ taskId, path }, _, request) =>
        (await request.load(taskFileLineages, { taskId, path })).fileLinks,
    }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: "The task's first step to change it.",
      resolve: ({ trace_id }, _, request) => request.loadOptional(traceById, trace_id),
    }),
  }),
});

const editsByTaskId = batched(
  async (ctx, taskId: string): Promise<TaskEdit[]> =>
    (await scopeReport(ctx, taskId)).edits.map((edit) => ({ ...edit, taskId })),
);

builder.objectField('Task', 'changedFiles', (t) =>
  t.field({
    type: [ChangedFile],
    description: 'Each file that it changed, once, by path.',
    resolve: (task, _, request) => request.load(editsByTaskId, task.id),
  }),
);
