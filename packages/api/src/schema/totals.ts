import { type Grouping, type Totals, traceTotals } from '@throughline/core/queries';
import { builder, lowerCaseEnum } from './builder.ts';
import { TraceFilter } from './filters.ts';

const GroupingEnum = lowerCaseEnum<Grouping>('Grouping', 'What totals are split by.', {
  task: 'The task.',
  agent: 'The agent.',
  model: 'The model.',
  session: 'The session.',
  day: 'The day in UTC, as `2026-02-09`.',
});

const TotalsType = builder.objectRef<Totals>('Totals').implement({
  description: 'The sums over one group of steps.',
  fields: (t) => ({
    key: t.exposeString('key', { nullable: true, description: 'Which group. Null for steps where that is unknown.' }),
    stepCount: t.exposeInt('steps', { description: 'How many steps it has.' }),
    tokenCount: t.exposeFloat('tokens', {
      nullable: true,
      description: 'Output tokens. Null where no step knows them.',
    }),
    durationMs: t.exposeFloat('durationMs', {
      nullable: true,
      description: 'Milliseconds. Null where no step knows them.',
    }),
  }),
});

builder.queryField('totals', (t) =>
  t.field({
    type: [TotalsType],
    description: 'Steps, tokens and time for each group, in the order of their keys.',
    args: { by: t.arg({ type: GroupingEnum, required: true }), filter: t.arg({ type: TraceFilter }) },
    resolve: (_, { by, filter }, { ctx }) => traceTotals(ctx, by, filter ?? {}),
  }),
);
