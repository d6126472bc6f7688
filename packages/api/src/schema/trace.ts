import type { Row } from '@throughline/core/ports';
import { earlierReasoning, promptsWithheld, rowsBy, servedTraces, traceListing } from '@throughline/core/queries';
import type { ApiRequest, Batch } from '../request.ts';
import { taskById, traceById, traceStatusById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { loadPage, pageArgs, TraceConnection } from './connection.ts';
import { ReasoningSourceEnum, RecordStatusEnum } from './enums.ts';
import { TraceFilter } from './filters.ts';

const childrenOf: Batch<string, Row<'trace'>[]> = (ctx, ids) => rowsBy(ctx, 'trace', 'parent_trace_id', ids);
const revisionsOf: Batch<string, Row<'revision'>[]> = (ctx, ids) => rowsBy(ctx, 'revision', 'cot_trace_id', ids);
const checksOf: Batch<string, Row<'scope_check'>[]> = (ctx, ids) => rowsBy(ctx, 'scope_check', 'trace_id', ids);
const served = (request: ApiRequest, trace: Row<'trace'>): Promise<Row<'trace'>> => request.load(servedTraces, trace);

builder.objectType('Trace', {
  description: 'One step of an agent: what it said, and what it did. Whatever is unknown is null.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same for every reading of the same step.' }),
    cursor: t.string({
      nullable: true,
      description: "Its place in the feed, for a subscription's `after`.",
      resolve: (trace) => trace.stamp.cursor,
    }),
    taskId: t.exposeID('task_id', { description: 'The task that it is filed under.' }),
    sessionId: t.exposeID('session_id', { nullable: true, description: "The agent's session." }),
    epicId: t.exposeID('epic_id', { nullable: true, description: 'The epic or feature.' }),
    agentId: t.exposeID('agent_id', { description: 'The client or subagent.' }),
    agentType: t.exposeString('agent_type', { nullable: true, description: 'What kind of agent that is.' }),
    model: t.exposeString('model', { nullable: true, description: 'The model that replied.' }),
    stepNumber: t.int({
      description: 'Its number within the task, from 1.',
      resolve: async (trace, _, request) => (await served(request, trace)).step_number,
    }),
    prompt: t.string({
      nullable: true,
      description: 'What the agent had been asked.',
      resolve: async (trace, _, request) => trace.prompt ?? (await served(request, trace)).prompt,
    }),
    promptWithheld: t.boolean({
      description: 'It had a prompt, which was not shared.',
      resolve: (trace, _, request) => trace.prompt === null && request.load(promptsWithheld, trace),
    }),
    reasoningText: t.exposeString('reasoning_text', { nullable: true, description: 'Its reasoning, as it stated it.' }),
    reasoningSource: t.expose('reasoning_source', {
      type: ReasoningSourceEnum,
      description: 'Where `reasoningText` is from.',
    }),
    narration: t.exposeString('narration', {
      nullable: true,
      description: 'What it told the user, where `reasoningText` holds its thinking.',
    }),
    earlierReasoning: t.field({
      type: 'Trace',
      nullable: true,
      description: 'For a step that states no reasoning, the nearest earlier step of the same turn that does.',
      resolve: (trace, _, request) => (trace.reasoning_text === null ? request.load(earlierReasoning, trace) : null),
    }),
    decision: t.exposeString('decision', { description: 'One line on what it did.' }),
    artifactsProduced: t.exposeStringList('artifacts_produced', { description: 'The files that it produced.' }),
    filesIntended: t.exposeStringList('files_intended', { description: 'What it said it would change.' }),
    filesActual: t.exposeStringList('files_actual', { description: 'The files that it changed.' }),
    filesRead: t.exposeStringList('files_read', { description: 'The files that it read.' }),
    gitSha: t.exposeString('git_sha', { nullable: true, description: 'HEAD at the time.' }),
    gitBranch: t.exposeString('git_branch', { nullable: true, description: 'The branch at the time.' }),
    gitUser: t.exposeString('git_user', { nullable: true, description: 'The git user for whom the agent worked.' }),
    durationMs: t.exposeFloat('duration_ms', { nullable: true, description: 'How long it took, in milliseconds.' }),
    tokenCount: t.exposeInt('token_count', { nullable: true, description: 'Its output tokens.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', description: 'When it happened.' }),
    metadata: t.expose('metadata', {
      type: 'JSON',
      nullable: true,
      description: 'More from its source, such as usage.',
    }),
    task: t.field({
      type: 'Task',
      nullable: true,
      description: 'The task that `taskId` names.',
      resolve: (trace, _, request) => request.load(taskById, trace.task_id),
    }),
    parentId: t.exposeID('parent_trace_id', { nullable: true, description: "Its parent's id, stored or not." }),
    parent: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step before, or the one that started this subagent.',
      resolve: (trace, _, request) => request.loadOptional(traceById, trace.parent_trace_id),
    }),
    parentStatus: t.field({
      type: RecordStatusEnum,
      nullable: true,
      description: 'Whether the parent can be read. Null for a step that names none.',
      resolve: (trace, _, request) => request.loadOptional(traceStatusById, trace.parent_trace_id),
    }),
    children: t.field({
      type: ['Trace'],
      description: 'The steps whose parent this is, oldest first.',
      resolve: (trace, _, request) => request.load(childrenOf, trace.id),
    }),
    subagents: t.field({
      type: ['Trace'],
      description:
        'Those of `children` that another agent took: the first step of each subagent that this one started.',
      resolve: async (trace, _, request) =>
        (await request.load(childrenOf, trace.id)).filter((child) => child.agent_id !== trace.agent_id),
    }),
    revisions: t.field({
      type: ['Revision'],
      description: 'The changes that it made.',
      resolve: (trace, _, request) => request.load(revisionsOf, trace.id),
    }),
    scopeCheck: t.field({
      type: 'ScopeCheck',
      nullable: true,
      description: 'The check of this step, where it reported both its intended and its actual files.',
      resolve: async (trace, _, request) => (await request.load(checksOf, trace.id)).at(-1),
    }),
  }),
});

const TraceOrder = lowerCaseEnum('TraceOrder', 'Which end of a list of traces comes first.', {
  oldest_first: 'By time, and by step where times are equal.',
  newest_first: 'The reverse.',
});

builder.queryFields((t) => ({
  trace: t.field({
    type: 'Trace',
    nullable: true,
    description: 'One step. Where it is null, `traceStatus` says why.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(traceById, id),
  }),
  traceStatus: t.field({
    type: RecordStatusEnum,
    description: 'Whether a step is stored, missing, expired or erased.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(traceStatusById, id),
  }),
  traces: t.field({
    type: TraceConnection,
    description:
      "Steps. With `order` they come by time. Without it, a task's come by step, a session's by time, and others newest first.",
    args: { filter: t.arg({ type: TraceFilter }), order: t.arg({ type: TraceOrder }), ...pageArgs() },
    resolve: (_, { filter, order, ...page }, request) => loadPage(request, traceListing(filter ?? {}, order), page),
  }),
}));
