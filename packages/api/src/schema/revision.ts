import { revisionChains, revisionParents } from '@throughline/core/lineage';
import { revisionListing, unindexedArtifact } from '@throughline/core/queries';
import { artifactById, revisionById, revisionStatusById, traceById, traceStatusById } from './batches.ts';
import { builder } from './builder.ts';
import { loadPage, pageArgs, RevisionConnection } from './connection.ts';
import { ChangeEnum, RecordStatusEnum } from './enums.ts';
import { RevisionFilter } from './filters.ts';

builder.objectType('Revision', {
  description: 'One change to an artifact.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same for every reading of the same change.' }),
    cursor: t.string({
      nullable: true,
      description: "Its place in the feed, for a subscription's `after`.",
      resolve: (revision) => revision.stamp.cursor,
    }),
    artifact: t.field({
      type: 'Artifact',
      description: 'What it changed, under the name that it had then.',
      resolve: async ({ artifact_id: id, artifact_path: path, artifact_key: key, artifact_type: type }, _, request) =>
        (await request.load(artifactById, id)) ?? unindexedArtifact({ id, path, key, type }),
    }),
    change: t.expose('change', { type: ChangeEnum, description: 'What it did to the file.' }),
    previousPath: t.exposeString('previous_path', { nullable: true, description: 'For a rename, the old path.' }),
    sourceAgentId: t.exposeID('source_agent_id', { nullable: true, description: 'The agent that made it.' }),
    ambiguousWith: t.exposeIDList('ambiguous_with', {
      description: 'Other agents whose shell commands ran at the same time, and so may have made it.',
    }),
    taskId: t.exposeID('task_id', { nullable: true, description: 'The task that it is filed under.' }),
    epicId: t.exposeID('epic_id', { nullable: true, description: 'The epic or feature.' }),
    sessionId: t.exposeID('session_id', { nullable: true, description: "The agent's session." }),
    toolCallId: t.exposeString('tool_call_id', { nullable: true, description: 'The tool call that made it.' }),
    gitSha: t.exposeString('git_sha', {
      nullable: true,
      description: 'HEAD at the time, or what the caller declared.',
    }),
    createdAt: t.expose('created_at', { type: 'DateTime', description: 'When it was made.' }),
    metadata: t.expose('metadata', { type: 'JSON', nullable: true, description: 'More from its source.' }),
    traceId: t.exposeID('cot_trace_id', { nullable: true, description: "Its step's id, stored or not." }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that made it.',
      resolve: (revision, _, request) => request.loadOptional(traceById, revision.cot_trace_id),
    }),
    traceStatus: t.field({
      type: RecordStatusEnum,
      nullable: true,
      description: 'Whether its step can be read. Null for a revision that names none.',
      resolve: (revision, _, request) => request.loadOptional(traceStatusById, revision.cot_trace_id),
    }),
    parentId: t.id({
      nullable: true,
      description: "Its parent's id, stored or not.",
      resolve: async (revision, _, request) =>
        revision.parent_artifact_id ?? (await request.load(revisionParents, revision))?.id,
    }),
    parent: t.field({
      type: 'Revision',
      nullable: true,
      description: "The declared parent, else the file's previous revision, else that of the best artifact upstream.",
      resolve: (revision, _, request) => request.load(revisionParents, revision),
    }),
    parentStatus: t.field({
      type: RecordStatusEnum,
      nullable: true,
      description: 'Whether the parent can be read. Null for a revision that has none.',
      resolve: async (revision, _, request) =>
        (await request.load(revisionParents, revision))
          ? 'present'
          : request.loadOptional(revisionStatusById, revision.parent_artifact_id),
    }),
    chain: t.field({
      type: ['Revision'],
      description: 'Its ancestors from the root, then itself, with each artifact once.',
      resolve: async (revision, _, request) => (await request.load(revisionChains, revision)).chain,
    }),
    chainTruncated: t.boolean({
      description: 'Whether `chain` was cut at the depth limit, and so lacks its root.',
      resolve: async (revision, _, request) => (await request.load(revisionChains, revision)).truncated,
    }),
  }),
});

builder.queryFields((t) => ({
  revision: t.field({
    type: 'Revision',
    nullable: true,
    description: 'One change.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(revisionById, id),
  }),
  revisions: t.field({
    type: RevisionConnection,
    description: "Changes. A task's or a session's come in the order they were made, and others newest first.",
    args: { filter: t.arg({ type: RevisionFilter }), ...pageArgs() },
    resolve: (_, { filter, ...page }, request) => loadPage(request, revisionListing(filter ?? {}), page),
  }),
}));
