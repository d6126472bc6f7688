import { DEFAULT_FOUND, type Findings, type Found, type FoundKind, find, MAX_FOUND } from '@throughline/core/find';
import { requestId } from '@throughline/core/records';
import { artifactById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';

const Kind = lowerCaseEnum<FoundKind>('FoundKind', 'What `find` looks for.', {
  requirement: 'A requirement, by its id, title or document.',
  file: 'A file that git tracks or the index holds, by its path.',
  goal: 'A goal, by the words of its title, request, plan heading or commits.',
  task: 'A task, by its id or title.',
  commit: 'A commit, by its hash or subject.',
  section: "Any other part of a document, such as a design's section or a plan's task.",
});

const FoundType = builder.objectRef<Found>('Found').implement({
  description: 'Something that `find` found.',
  fields: (t) => ({
    kind: t.expose('kind', { type: Kind, description: 'What it is.' }),
    ref: t.exposeID('id', { description: "The id of the artifact, goal or task, or the commit's hash." }),
    title: t.exposeString('title', { description: "Its title, a file's name or a commit's subject." }),
    key: t.exposeString('key', { nullable: true, description: "A requirement's or task's id, or a short hash." }),
    path: t.exposeString('path', { nullable: true, description: 'The file, or the one that holds it.' }),
    line: t.exposeInt('line', { nullable: true, description: 'Where a part starts, or the line that was asked for.' }),
    at: t.expose('at', { type: 'DateTime', nullable: true, description: 'When a goal, task or commit last changed.' }),
    exact: t.exposeBoolean('exact', { description: 'The text is its whole name, path, id or hash.' }),
    goalId: t.exposeID('goalId', {
      nullable: true,
      description: 'For a commit that the server has no checkout of, the goal that made it.',
    }),
    artifact: t.field({
      type: 'Artifact',
      nullable: true,
      description: "Its node in the graph: for a goal, its request. Null for what the graph doesn't hold.",
      resolve: ({ kind, id }, _, request) =>
        kind === 'task' || kind === 'commit' ? null : request.load(artifactById, kind === 'goal' ? requestId(id) : id),
    }),
  }),
});

const FindingsType = builder.objectRef<Findings>('Findings').implement({
  description: 'The best matches.',
  fields: (t) => ({
    nodes: t.expose('nodes', { type: [FoundType], description: 'Exact matches first, then by how well names match.' }),
    hasMore: t.exposeBoolean('hasMore', { description: 'More things match. Add a word to narrow them.' }),
  }),
});

builder.queryField('find', (t) =>
  t.field({
    type: FindingsType,
    description: 'Files, requirements, goals, tasks and commits that go by these words, in any order.',
    args: {
      text: t.arg.string({ required: true, description: 'Such as `cart total`, `total.ts:42` or `002/FR-011`.' }),
      kinds: t.arg({ type: [Kind], description: 'All, unless given.' }),
      first: t.arg.int({ defaultValue: DEFAULT_FOUND, description: `At most ${MAX_FOUND}.` }),
    },
    resolve: (_, { text, ...options }, request) => oneAtATime(request, () => find(request.ctx, text, options)),
  }),
);
