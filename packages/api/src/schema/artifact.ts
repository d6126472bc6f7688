import { issueUrl } from '@throughline/core/citations';
import { ThroughlineError } from '@throughline/core/errors';
import { proposalText } from '@throughline/core/goals';
import { lineagesOf } from '@throughline/core/lineage';
import { artifactAt, artifactListing, historyListing, linkListing } from '@throughline/core/queries';
import { artifactById, revisionById, traceById } from './batches.ts';
import { builder } from './builder.ts';
import { ArtifactConnection, LinkConnection, loadPage, pageArgs, RevisionConnection } from './connection.ts';
import { ArtifactTypeEnum } from './enums.ts';
import { ArtifactFilter } from './filters.ts';

builder.objectType('Artifact', {
  description:
    'A node of the lineage graph: a file, a requirement or section in a file, a request, or an accepted plan.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Follows from its path and key.' }),
    path: t.exposeString('path', {
      nullable: true,
      description: "From the repository's root. Null for a request, and for a plan that was only put to the person.",
    }),
    key: t.exposeString('key', { nullable: true, description: "A requirement's id or a section's name in its file." }),
    title: t.exposeString('title', {
      nullable: true,
      description: 'Its heading, or the gist of a request or a proposal.',
    }),
    type: t.expose('type', { type: ArtifactTypeEnum, description: 'What kind of thing it is.' }),
    text: t.string({
      nullable: true,
      description: "A requirement's, section's or accepted plan's words.",
      async resolve({ text, type, trace_id }, _, request) {
        const step = type === 'plan' ? await request.loadOptional(traceById, trace_id) : null;
        return step ? (proposalText(step)?.text ?? null) : text;
      },
    }),
    url: t.string({
      nullable: true,
      description: 'For an issue or a pull request that a request cites, its place in the tracker.',
      resolve: ({ path, key }, _, { ctx }) => (path === null && key ? issueUrl(key, ctx) : null),
    }),
    line: t.exposeInt('line', { nullable: true, description: 'Where a requirement or section starts, from 1.' }),
    agentIds: t.exposeIDList('agent_ids', { description: 'The agents that changed it.' }),
    epicIds: t.exposeIDList('epic_ids', { description: 'The epics that it is part of.' }),
    touchedAt: t.expose('touched_at', {
      type: 'DateTime',
      nullable: true,
      description: 'When an agent last changed it, or a request was made.',
    }),
    removed: t.boolean({
      description: 'Whether it was deleted or renamed away. It then leaves the graph, and keeps its history.',
      resolve: (artifact) => !artifact.current,
    }),
    movedTo: t.field({
      type: 'Artifact',
      nullable: true,
      description: 'For one that was renamed away, what it is now.',
      resolve: (artifact, _, request) => request.loadOptional(artifactById, artifact.moved_to),
    }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'For a request or an accepted plan, the step that holds its words.',
      resolve: (artifact, _, request) => request.loadOptional(traceById, artifact.trace_id),
    }),
    latest: t.field({
      type: 'Revision',
      nullable: true,
      description: 'Its newest revision. Null where no change was recorded.',
      resolve: (artifact, _, request) => request.loadOptional(revisionById, artifact.latest_revision_id),
    }),
    history: t.field({
      type: RevisionConnection,
      description: 'Its revisions, newest first, under former names too. For a request, those made in answer to it.',
      args: pageArgs(),
      resolve: (artifact, page, request) => loadPage(request, historyListing(artifact), page),
    }),
    parents: t.field({
      type: LinkConnection,
      description: 'The links to what it came from, strongest first.',
      args: pageArgs(),
      resolve: ({ id }, page, request) => loadPage(request, linkListing(id, 'parents'), page),
    }),
    children: t.field({
      type: LinkConnection,
      description: 'The links to what came from it, strongest first.',
      args: pageArgs(),
      resolve: ({ id }, page, request) => loadPage(request, linkListing(id, 'children'), page),
    }),
    chain: t.field({
      type: ['Artifact'],
      description: 'The way to it from a requirement or request that has the best evidence. It comes last itself.',
      resolve: async (artifact, _, request) => {
        const { chain } = await request.load(lineagesOf, { id: artifact.id });
        return chain.length > 0 ? chain : [artifact];
      },
    }),
    chainTruncated: t.boolean({
      description: 'Whether `chain` was cut at the depth limit, and so lacks its root.',
      resolve: async ({ id }, _, request) => (await request.load(lineagesOf, { id })).truncated,
    }),
    requirements: t.field({
      type: ['Artifact'],
      description: 'All the requirements that it serves.',
      resolve: async ({ id }, _, request) => (await request.load(lineagesOf, { id })).requirements,
    }),
  }),
});

builder.queryFields((t) => ({
  artifact: t.field({
    type: 'Artifact',
    nullable: true,
    description: 'One artifact, by its id or by its path.',
    args: {
      id: t.arg.id(),
      path: t.arg.string({ description: "From the repository's root." }),
      key: t.arg.string({ description: 'With `path`, a requirement or section in that file.' }),
    },
    resolve(_, { id, path, key }, request) {
      if (id != null && path == null && key == null) return request.load(artifactById, id);
      if (id == null && path != null) return artifactAt(request.ctx, path, key);
      throw new ThroughlineError(
        'BAD_INPUT',
        'Give either `id`, or `path` with or without `key`. For a key in any file, use artifacts(filter: {key: ...}).',
      );
    },
  }),
  artifacts: t.field({
    type: ArtifactConnection,
    description: 'Artifacts by path and place in the file, then requests by time.',
    args: { filter: t.arg({ type: ArtifactFilter }), ...pageArgs() },
    resolve: (_, { filter, ...page }, request) =>
      loadPage(request, artifactListing({ ...filter, text: filter?.search }), page),
  }),
}));
