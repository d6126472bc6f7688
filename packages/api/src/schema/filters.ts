import { builder } from './builder.ts';
import { ArtifactTypeEnum, TestRunStatusEnum } from './enums.ts';

export const TraceFilter = builder.inputType('TraceFilter', {
  description: 'Which traces. Everything that is given must hold.',
  fields: (t) => ({
    taskId: t.id({ description: 'In this task.' }),
    sessionId: t.id({ description: 'In this session.' }),
    agentId: t.id({ description: 'By this agent.' }),
    epicId: t.id({ description: 'In this epic.' }),
    testStatus: t.field({ type: TestRunStatusEnum, description: 'With a test run that ended so.' }),
    since: t.field({ type: 'DateTime', description: 'At this time or later.' }),
    until: t.field({
      type: 'DateTime',
      description: 'At this time or earlier. A date alone is the start of that day.',
    }),
  }),
});

export const RevisionFilter = builder.inputType('RevisionFilter', {
  description: 'Which revisions. Everything that is given must hold.',
  fields: (t) => ({
    path: t.string({ description: 'Of the file that had this path at the time.' }),
    type: t.field({ type: ArtifactTypeEnum, description: 'Of this type of artifact.' }),
    taskId: t.id({ description: 'In this task.' }),
    epicId: t.id({ description: 'In this epic.' }),
    agentId: t.id({ description: 'By this agent.' }),
    sessionId: t.id({ description: 'In this session.' }),
  }),
});

export const ArtifactFilter = builder.inputType('ArtifactFilter', {
  description: 'Which artifacts. Everything that is given must hold.',
  fields: (t) => ({
    type: t.field({ type: ArtifactTypeEnum, description: 'Of this type.' }),
    pathPrefix: t.string({ description: 'Whose path starts with this.' }),
    key: t.string({ description: 'With this key, in whichever file.' }),
    epicId: t.id({ description: 'In this epic.' }),
    agentId: t.id({ description: 'Changed by this agent.' }),
    search: t.string({ description: 'Whose path, key or title holds this text, in any letter case.' }),
    includeRemoved: t.boolean({ description: 'Also those that were deleted or renamed away.' }),
  }),
});

export const TaskFilter = builder.inputType('TaskFilter', {
  description: 'Which tasks. Everything that is given must hold.',
  fields: (t) => ({
    epicId: t.id({ description: 'In this epic.' }),
    agentId: t.id({ description: 'That this agent worked on.' }),
    sessionId: t.id({ description: 'That this session worked on.' }),
    search: t.string({ description: 'Whose id or title holds this text, in any letter case.' }),
  }),
});

export const ScopeCheckFilter = builder.inputType('ScopeCheckFilter', {
  description: 'Which scope checks. Everything that is given must hold.',
  fields: (t) => ({
    taskId: t.id({ description: 'Of this task.' }),
    agentId: t.id({ description: 'Of this agent.' }),
    compliant: t.boolean({ description: 'True for those that passed, false for violations.' }),
  }),
});
