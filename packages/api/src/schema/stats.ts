import {
  type Activity,
  type ActivityDay,
  type AgentSteps,
  activity,
  DEFAULT_ROWS,
  MAX_ROWS,
  recentGoals,
  type Tokens,
} from '@throughline/core/stats';
import { builder } from './builder.ts';

export const ROWS = `How many: ${DEFAULT_ROWS} unless given, at most ${MAX_ROWS}.`;

export const TokensType = builder.objectRef<Tokens>('Tokens').implement({
  description: 'Tokens in three parts that never overlap. Each is null where no step reports it.',
  fields: (t) => ({
    input: t.exposeFloat('input', { nullable: true, description: 'Read afresh, with what was written to the cache.' }),
    output: t.exposeFloat('output', { nullable: true, description: 'Written by the model.' }),
    cached: t.exposeFloat('cached', { nullable: true, description: 'Read from the cache.' }),
  }),
});

const AgentStepsType = builder.objectRef<AgentSteps>('AgentSteps').implement({
  description: "One agent's steps, its subagents' included.",
  fields: (t) => ({
    agent: t.exposeString('agent', { description: 'The agent.' }),
    stepCount: t.exposeInt('stepCount', { description: 'How many.' }),
  }),
});

const DayType = builder.objectRef<ActivityDay>('ActivityDay').implement({
  description: "One day's steps.",
  fields: (t) => ({
    date: t.exposeString('date', { description: 'The day in UTC, as `2026-02-09`.' }),
    stepCount: t.exposeInt('stepCount', { description: 'How many.' }),
    agents: t.expose('agents', { type: [AgentStepsType], description: 'Whose they are, the busiest first.' }),
  }),
});

const ActivityType = builder.objectRef<Activity>('Activity').implement({
  description: 'What the agents did in a period.',
  fields: (t) => ({
    goalCount: t.exposeInt('goalCount', { description: 'Goals that were worked on.' }),
    sessionCount: t.exposeInt('sessionCount', { description: 'Sessions with a step.' }),
    stepCount: t.exposeInt('stepCount', { description: 'Steps.' }),
    changeCount: t.exposeInt('changeCount', { description: 'Revisions.' }),
    fileCount: t.exposeInt('fileCount', { description: 'The paths of those revisions.' }),
    firstStepAt: t.expose('firstStepAt', { type: 'DateTime', nullable: true, description: 'The first step.' }),
    lastStepAt: t.expose('lastStepAt', { type: 'DateTime', nullable: true, description: 'The last step.' }),
    tokens: t.expose('tokens', { type: TokensType, description: 'The tokens of all its steps.' }),
    stepsWithoutInput: t.exposeInt('stepsWithoutInput', {
      description: "Steps whose input is not in `tokens`: their client gave none, or it wasn't shared.",
    }),
    agents: t.expose('agents', { type: [AgentStepsType], description: 'Steps by agent, the busiest first.' }),
    days: t.expose('days', { type: [DayType], description: 'The days with a step, oldest first.' }),
  }),
});

export const StatsType = builder.objectRef<{ since: string | null }>('Stats').implement({
  description: "A repository's figures, as the Overview and `throughline stats` show them.",
  fields: (t) => ({
    since: t.expose('since', { type: 'DateTime', nullable: true, description: 'Where the period starts.' }),
    activity: t.field({
      type: ActivityType,
      description: "The period's totals, and its steps by day.",
      resolve: (period, _, { ctx }) => activity(ctx, period),
    }),
    recentGoals: t.field({
      type: ['Goal'],
      description: 'The goals that were last worked on.',
      args: { first: t.arg.int({ description: ROWS }) },
      resolve: (period, { first }, { ctx }) => recentGoals(ctx, period, first),
    }),
  }),
});

builder.queryField('stats', (t) =>
  t.field({
    type: StatsType,
    description:
      'Activity, what needs attention, tokens, and who wrote the lines. Only what is asked for is worked out.',
    args: { since: t.arg({ type: 'DateTime', description: 'Leaves out earlier work. Without it, all counts.' }) },
    resolve: (_, { since }) => ({ since: since ?? null }),
  }),
);
