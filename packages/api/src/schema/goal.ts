import { goalListing, goalsOfTasks, goalsOfTurns } from '@throughline/core/goals';
import { type GoalCommit, type GoalRow, proposalId, requestId, type TitleSource } from '@throughline/core/records';
import type { ApiRequest, Batch } from '../request.ts';
import { artifactById, taskById, traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { CommitType, commitCredits } from './commit.ts';
import { connectionOf, loadPage, pageArgs, RevisionConnection, TraceConnection } from './connection.ts';

export const goalOfTurn: Batch<string, GoalRow | null> = async (ctx, ids) => {
  const goals = await goalsOfTurns(ctx, ids);
  return ids.map((id) => goals.get(id) ?? null);
};

async function loadAll<T>(request: ApiRequest, batch: Batch<string, T | null>, ids: readonly string[]): Promise<T[]> {
  return (await Promise.all(ids.map((id) => request.load(batch, id)))).filter((row) => row !== null);
}

const TitleSourceEnum = lowerCaseEnum<Exclude<TitleSource, 'declared'>>(
  'TitleSource',
  "Where a goal's title is from.",
  {
    plan: "Its plan's heading.",
    pull_request: 'The title of the pull request that it opened.',
    commit: 'The subject of one of its commits.',
    branch: 'The name of its branch.',
    request: 'A prompt. The title is as private as that.',
    reply: "The agent's reply, where the prompts name no subject or are not held.",
    files: 'The files that it changed, where no words are held.',
  },
);

const GoalCommitType = builder.objectRef<GoalCommit>('GoalCommit').implement({
  description: 'A commit as the step that made it saw it. A rebase or a squash may have replaced it since.',
  fields: (t) => ({
    sha: t.exposeString('sha', { nullable: true, description: 'Its id as git printed it, which is often short.' }),
    subject: t.exposeString('subject', { nullable: true, description: 'The first line of its message.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that made it.',
      resolve: (commit, _, request) => request.load(traceById, commit.trace_id),
    }),
  }),
});

builder.objectType('Goal', {
  description: 'One thing that a person wanted, with every turn that went into it, over any number of sessions.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The id of the step that holds its request. It stays as the goal grows.' }),
    title: t.exposeString('title', { description: 'The best of its plan, pull request, commits, branch and request.' }),
    titleSource: t.field({
      type: TitleSourceEnum,
      description: 'Where `title` is from.',
      resolve: (goal) => goal.title_source as Exclude<TitleSource, 'declared'>,
    }),
    request: t.field({
      type: 'Artifact',
      nullable: true,
      description: 'Its opening request, as the root of its tree. Null where no file hangs from it.',
      resolve: ({ id }, _, request) => request.load(artifactById, requestId(id)),
    }),
    plan: t.field({
      type: 'Artifact',
      nullable: true,
      description: 'The plan or proposal that the person accepted. Its `text` has the words.',
      resolve: ({ proposal }, _, request) =>
        request.loadOptional(artifactById, proposal && proposalId(proposal.trace_id)),
    }),
    turns: t.field({
      type: ['Trace'],
      description: 'The step that opens each of its turns, in order. The first holds the request.',
      resolve: (goal, _, request) => loadAll(request, traceById, goal.turn_ids),
    }),
    tasks: t.field({
      type: ['Task'],
      description: 'The tasks that its steps are filed under, in the order it came to them.',
      resolve: (goal, _, request) => loadAll(request, taskById, goal.task_ids),
    }),
    sessionIds: t.exposeIDList('session_ids', { description: 'The sessions that worked on it, in order.' }),
    agentIds: t.exposeIDList('agent_ids', { description: 'The agents that worked on it.' }),
    branches: t.exposeStringList('branches', { description: 'The branches that it was seen on, in order.' }),
    paths: t.exposeStringList('paths', { description: 'The files that it changed, as they were named then.' }),
    commits: t.expose('commits', { type: [GoalCommitType], description: 'The commits that its steps made, in order.' }),
    stepCount: t.exposeInt('step_count', { description: 'How many steps it has.' }),
    startedAt: t.expose('started_at', { type: 'DateTime', description: 'When work on it began.' }),
    updatedAt: t.expose('updated_at', { type: 'DateTime', description: 'When it was last worked on.' }),
    traces: t.field({
      type: TraceConnection,
      description: 'Its steps, in order.',
      args: pageArgs(),
      resolve: ({ turn_ids }, page, request) =>
        loadPage(request, { from: 'trace', where: { turn_id: { in: turn_ids } }, order: ['timestamp'] }, page),
    }),
    revisions: t.field({
      type: RevisionConnection,
      description: 'Its changes, in the order they were made.',
      args: pageArgs(),
      resolve: ({ turn_ids }, page, request) =>
        loadPage(request, { from: 'revision', where: { turn_id: { in: turn_ids } }, order: ['created_at'] }, page),
    }),
  }),
});

const GoalFilter = builder.inputType('GoalFilter', {
  description: 'Which goals. Everything that is given must hold.',
  fields: (t) => ({
    search: t.string({ description: 'Each of these words begins one in its title, request, plan heading or commits.' }),
    taskId: t.id({ description: 'With a step in this task.' }),
    sessionId: t.id({ description: 'That this session worked on.' }),
    agentId: t.id({ description: 'That this agent worked on.' }),
    path: t.string({ description: 'That changed this file, under any of its names.' }),
    commit: t.string({ description: 'That made the commit with this hash. `Commit.goals` also survives a rebase.' }),
    hasChanges: t.boolean({ description: 'True for those that changed or committed something, false for the rest.' }),
  }),
});

builder.queryFields((t) => ({
  goal: t.field({
    type: 'Goal',
    nullable: true,
    description: 'One goal, by its id or that of any of its turns.',
    args: { id: t.arg.id({ required: true }) },
    resolve: (_, { id }, request) => request.load(goalOfTurn, id),
  }),
  goals: t.field({
    type: connectionOf('Goal', 'Goal'),
    description: 'Goals, with the most recently active first.',
    args: { filter: t.arg({ type: GoalFilter }), ...pageArgs() },
    resolve: async (_, { filter, ...page }, request) =>
      loadPage(request, await goalListing(request.ctx, filter ?? {}), page),
  }),
}));

builder.objectField('Task', 'goals', (t) =>
  t.field({
    type: ['Goal'],
    description: 'The goals that have a step in it, in the order they began.',
    resolve: ({ id }, _, request) => request.load(goalsOfTasks, id),
  }),
);

for (const type of ['Trace', 'Revision'] as const) {
  builder.objectField(type, 'goal', (t) =>
    t.field({
      type: 'Goal',
      nullable: true,
      description: 'The goal of its turn. Null where it is in no turn.',
      resolve: ({ turn_id }, _, request) => request.loadOptional(goalOfTurn, turn_id),
    }),
  );
}

builder.objectField('Artifact', 'goal', (t) =>
  t.field({
    type: 'Goal',
    nullable: true,
    description:
      'For a request or an accepted plan, the goal that it was made in. For a file, see `goals(filter: {path})`.',
    // Not async: a graph asks this of every file, and a promise for each would double its time.
    resolve({ type, trace_id }, _, request) {
      if (type !== 'plan' || trace_id === null) return request.loadOptional(goalOfTurn, trace_id);
      return request
        .load(traceById, trace_id)
        .then((step) => request.loadOptional(goalOfTurn, step ? step.turn_id : trace_id));
    },
  }),
);

builder.objectField(CommitType, 'goals', (t) =>
  t.field({
    type: ['Goal'],
    description: 'The goals whose changes its diff shows, oldest first.',
    async resolve({ sha }, _, request) {
      const turns = (await request.load(commitCredits, sha)).revisions.flatMap(({ turn_id }) => turn_id ?? []);
      return [...new Map((await loadAll(request, goalOfTurn, turns)).map((goal) => [goal.id, goal])).values()];
    },
  }),
);
