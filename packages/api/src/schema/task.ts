import { revisionListing, taskListing, traceListing } from '@throughline/core/queries';
import { taskById } from './batches.ts';
import { builder } from './builder.ts';
import { loadPage, pageArgs, RevisionConnection, TaskConnection, TraceConnection } from './connection.ts';
import { TaskFilter } from './filters.ts';

builder.objectType('Task', {
  description: 'A piece of work, over any number of sessions and agents.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'As it was declared or cited; else its branch or session.' }),
    title: t.exposeString('title', {
      nullable: true,
      description: 'As it was declared, or else as its main goal names the work done in it.',
    }),
    epicId: t.exposeID('epic_id', { nullable: true, description: 'The epic or feature.' }),
    agentIds: t.exposeIDList('agent_ids', { description: 'The agents that worked on it.' }),
    sessionIds: t.exposeIDList('session_ids', { description: 'The sessions that worked on it.' }),
    stepCount: t.exposeInt('step_count', { description: 'How many steps it has.' }),
    tokenCount: t.exposeFloat('token_count', { nullable: true, description: "The sum of its steps' output tokens." }),
    durationMs: t.exposeFloat('duration_ms', { nullable: true, description: "The sum of its steps' durations." }),
    startedAt: t.expose('started_at', { type: 'DateTime', nullable: true, description: 'When work on it began.' }),
    updatedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When it was last worked on.',
      resolve: (task) => task.updated_at || null,
    }),
    traces: t.field({
      type: TraceConnection,
      description: 'Its steps, in order.',
      args: pageArgs(),
      resolve: ({ id }, page, request) => loadPage(request, traceListing({ taskId: id }), page),
    }),
    revisions: t.field({
      type: RevisionConnection,
      description: 'Its changes, in the order they were made.',
      args: pageArgs(),
      resolve: ({ id }, page, request) => loadPage(request, revisionListing({ taskId: id }), page),
    }),
  }),
});

builder.queryFields((t) => ({
  task: t.field({
    type: 'Task',
    nullable: true,
    description: 'One task.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(taskById, id),
  }),
  tasks: t.field({
    type: TaskConnection,
    description: 'Tasks, with the most recently active first.',
    args: { filter: t.arg({ type: TaskFilter }), ...pageArgs() },
    resolve: (_, { filter, ...page }, request) =>
      loadPage(request, taskListing({ ...filter, text: filter?.search }), page),
  }),
}));
