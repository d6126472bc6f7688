import type { IntentSource, ScopeCheckRecord, TaskRow } from '@throughline/core/records';
import { endTask, type Intent, startTask, type TaskScope, taskScopes } from '@throughline/core/scope';
import { traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';

const IntentSourceEnum = lowerCaseEnum<IntentSource>('IntentSource', 'Where a declared scope came from.', {
  api: 'A logged step, or `startTask`.',
  mcp: 'The `task_start` tool.',
  command: '`throughline task start`.',
  tasks_file: "The task's entry in a tasks file.",
  plan: 'A plan that the agent stated, or that a prompt holds or names.',
  todo: "The agent's to-do list.",
});

const IntentType = builder.objectRef<Intent>('Intent').implement({
  description: "A statement that added to a task's scope.",
  fields: (t) => ({
    source: t.expose('source', { type: IntentSourceEnum, description: 'Where it came from.' }),
    files: t.exposeStringList('files', { description: 'The paths, folders and globs that it added.' }),
    words: t.exposeString('words', { nullable: true, description: 'The words that declared them.' }),
    path: t.string({
      nullable: true,
      description: 'The tasks file or the plan document that holds it.',
      resolve: ({ place }) => place?.path,
    }),
    line: t.int({ nullable: true, description: 'Its line in that file.', resolve: ({ place }) => place?.line }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that stated it.',
      resolve: (intent, _, request) => request.loadOptional(traceById, intent.trace_id),
    }),
    declaredAt: t.expose('declared_at', {
      type: 'DateTime',
      nullable: true,
      description: 'It covers only changes from then on. Null where it stood before the work began.',
    }),
    widened: t.exposeBoolean('widened', { description: 'Whether it reaches past an earlier statement.' }),
  }),
});

const whole = (check: ScopeCheckRecord): Partial<TaskScope> => check;

builder.objectFields('ScopeCheck', (t) => ({
  intents: t.field({
    type: [IntentType],
    description: 'For `Task.scope`, where the scope came from, oldest first. Empty on a stored check.',
    resolve: (check) => whole(check).intents ?? [],
  }),
  filesLate: t.stringList({
    description: 'For `Task.scope`, the unexpected files that were declared only after they were changed.',
    resolve: (check) => whole(check).files_late ?? [],
  }),
  filesUnjudged: t.stringList({
    description:
      'For `Task.scope`, the files that were changed where no declaration held, such as for a later request. They are not in `filesActual`.',
    resolve: (check) => whole(check).files_unjudged ?? [],
  }),
}));

builder.objectField('Task', 'scope', (t) =>
  t.field({
    type: 'ScopeCheck',
    nullable: true,
    description: 'The whole task against its declared scope, as it stands now. Null where no intent was declared.',
    resolve: (task, _, request) => request.load(taskScopes, task.id),
  }),
);

const StartTaskInput = builder.inputType('StartTaskInput', {
  description: 'A task, and what it will change.',
  fields: (t) => ({
    taskId: t.id({ required: true, description: 'Any name, such as a ticket.' }),
    files: t.stringList({ description: 'The paths, folders and globs that it will change.' }),
    words: t.string({ description: 'Why those.' }),
    title: t.string({ description: 'What it is for.' }),
    epicId: t.id({ description: 'The epic that it belongs to.' }),
    sessionId: t.id({ description: 'The session that works on it.' }),
    agentId: t.id({ description: 'The agent that works on it.' }),
  }),
});

builder.mutationFields((t) => ({
  startTask: t.field({
    type: 'Task',
    description: 'Starts a task and declares its scope. Starting it again widens the scope, for later changes only.',
    args: { input: t.arg({ type: StartTaskInput, required: true }) },
    async resolve(_, { input }, { writing: ctx }) {
      const { task_id } = await startTask(ctx, { ...input, source: 'api' });
      return (await ctx.store.get('task', [task_id]))[0] as TaskRow;
    },
  }),
  endTask: t.field({
    type: 'ScopeCheck',
    nullable: true,
    description: 'Ends a task, and stores and publishes its final check. Null where no intent was declared.',
    args: { taskId: t.arg.id({ required: true }) },
    resolve: (_, { taskId }, { writing: ctx }) => endTask(ctx, { taskId, source: 'api' }),
  }),
}));
