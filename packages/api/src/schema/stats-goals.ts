import { getMap } from '@throughline/core/ports';
import type { ArtifactRow, GoalRow } from '@throughline/core/records';
import {
  type GoalState,
  type Spending,
  type Standing,
  standings,
  tokensByGoal,
  tokensByRequirement,
} from '@throughline/core/stats';
import type { Batch } from '../request.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { ROWS, StatsType, TokensType } from './stats.ts';
import { TestRunType } from './test-run.ts';

const GoalStateEnum = lowerCaseEnum<GoalState>('GoalState', 'Where a goal stands, by its records.', {
  active: 'It was worked on in the last ten minutes.',
  committed: 'Its agent made a commit, and changed nothing after it.',
  edited: 'No commit is recorded after its last change. A person may have made one.',
  discussed: 'No edit or commit is recorded.',
});

const standingOfGoal: Batch<string, Standing> = async (ctx, ids) => {
  const goals = await getMap(ctx.store, 'goal', ids);
  // The index may change between reading a goal and reading it again.
  const gone = { turn_ids: [], commits: [], updated_at: '' };
  return standings(
    ctx,
    ids.map((id) => goals.get(id) ?? gone),
  );
};

builder.objectFields('Goal', (t) => ({
  state: t.field({
    type: GoalStateEnum,
    description: 'Where it stands.',
    resolve: async ({ id }, _, request) => (await request.load(standingOfGoal, id)).state,
  }),
  lastTestRun: t.field({
    type: TestRunType,
    nullable: true,
    description: 'The last test run that its steps made.',
    resolve: async ({ id }, _, request) => (await request.load(standingOfGoal, id)).lastTestRun,
  }),
  tokens: t.field({
    type: TokensType,
    description: 'The tokens of all its steps.',
    resolve: async ({ id }, _, request) => (await request.load(standingOfGoal, id)).tokens,
  }),
}));

const GoalTokens = builder.objectRef<Spending<GoalRow>['rows'][number]>('GoalTokens').implement({
  description: "A goal's tokens within a period.",
  fields: (t) => ({
    goal: t.expose('subject', { type: 'Goal', description: 'The goal.' }),
    tokens: t.expose('tokens', { type: TokensType, description: 'Its tokens.' }),
  }),
});

const RequirementTokens = builder.objectRef<Spending<ArtifactRow>['rows'][number]>('RequirementTokens').implement({
  description: "A requirement's share of the tokens of the goals that served it.",
  fields: (t) => ({
    requirement: t.expose('subject', { type: 'Artifact', description: 'The requirement.' }),
    tokens: t.expose('tokens', { type: TokensType, description: 'Its tokens.' }),
  }),
});

function spendingOf<Subject>(noun: string, row: typeof GoalTokens | typeof RequirementTokens) {
  return builder.objectRef<Spending<Subject>>(`TokensBy${noun}`).implement({
    description: 'Every token of the period is in exactly one of `rows`, `rest` and `unassigned`.',
    fields: (t) => ({
      rows: t.field({ type: [row], description: 'Those with the most first.', resolve: ({ rows }) => rows as never }),
      restCount: t.int({ description: 'How many more there are.', resolve: ({ restCount }) => restCount }),
      rest: t.field({ type: TokensType, description: 'Their tokens.', resolve: ({ rest }) => rest }),
      unassigned: t.field({
        type: TokensType,
        description: `Those of the steps with no ${noun.toLowerCase()}.`,
        resolve: ({ unassigned }) => unassigned,
      }),
    }),
  });
}

const ByGoal = spendingOf<GoalRow>('Goal', GoalTokens);
const ByRequirement = spendingOf<ArtifactRow>('Requirement', RequirementTokens);

builder.objectFields(StatsType, (t) => ({
  tokensByGoal: t.field({
    type: ByGoal,
    description: "The period's tokens, by goal.",
    args: { first: t.arg.int({ description: ROWS }) },
    resolve: ({ since }, { first }, request) => oneAtATime(request, () => tokensByGoal(request.ctx, { since, first })),
  }),
  tokensByRequirement: t.field({
    type: ByRequirement,
    description: "The same tokens, with each goal's shared evenly among the requirements that its changes serve.",
    args: { first: t.arg.int({ description: ROWS }) },
    resolve: ({ since }, { first }, request) =>
      oneAtATime(request, () => tokensByRequirement(request.ctx, { since, first })),
  }),
}));
