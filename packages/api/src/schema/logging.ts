import { logTrace, logTraces, MAX_BATCH, recordRevision, recordRevisions } from '@throughline/core/logging';
import { builder } from './builder.ts';
import { ArtifactTypeEnum, ChangeEnum } from './enums.ts';

const ID = 'With an id a retry is harmless. The same id with other content is a CONFLICT.';

const LogTraceInput = builder.inputType('LogTraceInput', {
  description: 'A step that an agent reports. With both `filesIntended` and `filesActual` it gets a scope check.',
  fields: (t) => ({
    id: t.id({ description: ID }),
    taskId: t.id({ required: true, description: 'The task to file it under.' }),
    agentId: t.id({ required: true, description: 'The agent that took it.' }),
    reasoningText: t.string({ required: true, description: 'Why. Secrets are redacted, and a long text is cut.' }),
    decision: t.string({ required: true, description: 'What was done, in one line.' }),
    stepNumber: t.int({ description: "From 1. Unless given, one more than the task's last logged step." }),
    sessionId: t.id({ description: "The agent's session." }),
    epicId: t.id({ description: 'The epic or feature.' }),
    agentType: t.string({ description: 'What kind of agent it is.' }),
    model: t.string({ description: 'The model that replied.' }),
    prompt: t.string({ description: "What it was asked. A requirement's id in it links the step's revisions." }),
    filesIntended: t.stringList({ description: 'The paths, folders and globs that it means to change.' }),
    filesActual: t.stringList({ description: 'The files that it changed.' }),
    artifactsProduced: t.stringList({ description: 'The files that it produced.' }),
    parentTraceId: t.id({ description: 'The step before, which need not have arrived.' }),
    gitSha: t.string({ description: 'HEAD at the time.' }),
    durationMs: t.float({ description: 'How long it took, in milliseconds.' }),
    tokenCount: t.int({ description: 'Its output tokens.' }),
    timestamp: t.field({ type: 'DateTime', description: 'When it happened. Now, unless given.' }),
    metadata: t.field({ type: 'JSON', description: 'An object with anything else.' }),
  }),
});

const RecordRevisionInput = builder.inputType('RecordRevisionInput', {
  description: 'A change that an agent reports.',
  fields: (t) => ({
    id: t.id({ description: ID }),
    path: t.string({ required: true, description: "From the repository's root. The file need not be on the server." }),
    sourceAgentId: t.id({ required: true, description: 'The agent that made it.' }),
    taskId: t.id({ required: true, description: 'The task to file it under.' }),
    key: t.string({ description: 'A requirement or section in the file.' }),
    type: t.field({ type: ArtifactTypeEnum, description: 'Unless given, it follows from the path.' }),
    change: t.field({ type: ChangeEnum, description: 'MODIFIED, unless given.' }),
    previousPath: t.string({ description: 'For a rename, the old path.' }),
    addedText: t.string({ description: 'The lines that it added. Only their fingerprints are kept, for `blame`.' }),
    createdAt: t.field({ type: 'DateTime', description: 'When it was made. Now, unless given.' }),
    parentId: t.id({ description: 'The revision that it came from, which need not have arrived. This links the two.' }),
    traceId: t.id({ description: 'The step that made it.' }),
    sessionId: t.id({ description: "The agent's session." }),
    epicId: t.id({ description: 'The epic or feature.' }),
    gitSha: t.string({ description: 'The commit.' }),
    metadata: t.field({ type: 'JSON', description: 'An object with anything else.' }),
  }),
});

builder.mutationFields((t) => ({
  logTrace: t.field({
    type: 'Trace',
    description: 'Stores one step.',
    args: { input: t.arg({ type: LogTraceInput, required: true }) },
    resolve: (_, { input }, { writing: ctx }) => logTrace(ctx, input),
  }),
  logTraces: t.field({
    type: ['Trace'],
    description: `Stores up to ${MAX_BATCH} steps: all of them, or none.`,
    args: { inputs: t.arg({ type: [LogTraceInput], required: true }) },
    resolve: (_, { inputs }, { writing: ctx }) => logTraces(ctx, inputs),
  }),
  recordRevision: t.field({
    type: 'Revision',
    description: 'Stores one change.',
    args: { input: t.arg({ type: RecordRevisionInput, required: true }) },
    resolve: (_, { input }, { writing: ctx }) => recordRevision(ctx, input),
  }),
  recordRevisions: t.field({
    type: ['Revision'],
    description: `Stores up to ${MAX_BATCH} changes: all of them, or none.`,
    args: { inputs: t.arg({ type: [RecordRevisionInput], required: true }) },
    resolve: (_, { inputs }, { writing: ctx }) => recordRevisions(ctx, inputs),
  }),
}));
