import {
  type DailySummary,
  type EscalationSummary,
  type Pipeline,
  pipeline,
  type RetrospectiveSummary,
  TREND_DAYS,
} from '@throughline/core/evidence';
import { FindingType } from './audit.ts';
import { builder } from './builder.ts';
import { SliceType } from './slice.ts';

const RatesType = builder.objectRef<DailySummary['gatePassRates']>('GatePassRates').implement({
  description: "The share of a day's tries at each gate that passed, from 0 to 1. Null where there was none.",
  fields: (t) => ({
    tdd: t.exposeFloat('tdd', { nullable: true, description: 'Of TDD cycles.' }),
    review: t.exposeFloat('review', { nullable: true, description: 'Of reviews.' }),
    mutation: t.exposeFloat('mutation', { nullable: true, description: 'Of mutation runs.' }),
    ci: t.exposeFloat('ci', { nullable: true, description: 'Of CI runs.' }),
  }),
});

const DayType = builder.objectRef<DailySummary>('DailySummary').implement({
  description: 'One day of a pipeline, computed from its slices.',
  fields: (t) => ({
    date: t.exposeString('date', { description: 'The day in UTC, as `2026-02-22`.' }),
    slicesCompleted: t.exposeInt('slicesCompleted', { description: 'Merged that day.' }),
    slicesEscalated: t.exposeInt('slicesEscalated', { description: 'Escalated that day.' }),
    slicesActive: t.exposeInt('slicesActive', { description: 'Begun, and without an outcome, by the end of it.' }),
    totalTddCycles: t.exposeInt('totalTddCycles', { description: 'Cycles that day.' }),
    totalReworkAttempts: t.exposeInt('totalReworkAttempts', { description: 'Rework attempts that day.' }),
    gatePassRates: t.expose('gatePassRates', { type: RatesType, description: 'How often each gate passed.' }),
    averageSliceDurationSeconds: t.exposeFloat('averageSliceDurationSeconds', {
      nullable: true,
      description: 'Over the slices merged that day.',
    }),
    averageReworkAttempts: t.exposeFloat('averageReworkAttempts', {
      nullable: true,
      description: 'Over the slices merged that day.',
    }),
  }),
});

const AttemptType = builder.objectRef<EscalationSummary['attempts'][number]>('EscalationAttempt').implement({
  description: 'Something that was tried before an escalation.',
  fields: (t) => ({
    attempt: t.exposeInt('attempt', { nullable: true, description: 'Counts from 1.' }),
    action: t.exposeString('action', { nullable: true, description: 'What was done.' }),
    result: t.exposeString('result', { nullable: true, description: 'What came of it.' }),
  }),
});

const EscalationType = builder.objectRef<EscalationSummary>('Escalation').implement({
  description: 'A slice that the pipeline handed to a person.',
  fields: (t) => ({
    file: t.exposeString('file', { description: 'Its record; without one, the outcome or the queue that states it.' }),
    sliceId: t.exposeID('sliceId', { description: 'The slice.' }),
    gate: t.exposeString('gate', { nullable: true, description: 'The gate that it could not pass.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When.' }),
    reason: t.exposeString('reason', { nullable: true, description: "As the slice's outcome gives it." }),
    attempts: t.expose('attempts', { type: [AttemptType], description: 'What was tried.' }),
    recommendation: t.exposeString('recommendation', { nullable: true, description: 'What the pipeline suggests.' }),
    waiting: t.exposeBoolean('waiting', { description: 'Nothing shows that a person has answered it.' }),
  }),
});

const RetrospectiveType = builder.objectRef<RetrospectiveSummary>('Retrospective').implement({
  description: 'What a pipeline learned from a merged pull request.',
  fields: (t) => ({
    file: t.exposeString('file', { description: 'Its record.' }),
    prNumber: t.exposeInt('prNumber', { nullable: true, description: 'The pull request.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When.' }),
    sliceIds: t.exposeIDList('sliceIds', { description: 'The slices that it covers.' }),
    wentWell: t.exposeStringList('wentWell', { description: 'What went well.' }),
    needsImprovement: t.exposeStringList('needsImprovement', { description: 'What did not.' }),
    suggestions: t.exposeStringList('suggestions', { description: 'What to change.' }),
    waiting: t.exposeBoolean('waiting', { description: "It asks for a person's approval, and records none." }),
  }),
});

function whichWait<T extends { waiting: boolean }>(items: readonly T[], waiting: boolean | null | undefined): T[] {
  return items.filter((item) => item.waiting === (waiting ?? item.waiting));
}

const PipelineType = builder.objectRef<Pipeline>('Pipeline').implement({
  description: "The state of the repository's `.factory` trail. Its lists are empty where there is none.",
  fields: (t) => {
    const args = { waiting: t.arg.boolean({ description: 'Only those that wait for a person, or only the others.' }) };
    return {
      autonomyLevel: t.exposeString('autonomyLevel', {
        nullable: true,
        description: '`conservative`, `standard` or `full`.',
      }),
      slices: t.expose('slices', { type: [SliceType], description: "In the queue's order, then by id." }),
      dailySummary: t.expose('dailySummary', { type: DayType, nullable: true, description: 'The last day of work.' }),
      trend: t.expose('trend', { type: [DayType], description: 'The days of work up to the last, oldest first.' }),
      escalations: t.field({
        type: [EscalationType],
        description: 'Newest first.',
        args,
        resolve: ({ escalations }, { waiting }) => whichWait(escalations, waiting),
      }),
      retrospectives: t.field({
        type: [RetrospectiveType],
        description: 'Newest first.',
        args,
        resolve: ({ retrospectives }, { waiting }) => whichWait(retrospectives, waiting),
      }),
      findings: t.expose('findings', {
        type: [FindingType],
        description: 'Those that belong to no one slice, such as stored metrics that differ.',
      }),
    };
  },
});

builder.queryField('pipeline', (t) =>
  t.field({
    type: PipelineType,
    description: 'Slices, daily figures, and what waits for a person.',
    args: { trendDays: t.arg.int({ description: `How many days the trend covers: ${TREND_DAYS} unless given.` }) },
    resolve: (_, { trendDays }, { ctx }) => pipeline(ctx, { trendDays: trendDays ?? TREND_DAYS }),
  }),
);
