import { type Holdings, holdings } from '@throughline/core/stats';
import { builder } from './builder.ts';

const HoldingsType = builder.objectRef<Holdings>('Holdings').implement({
  description: 'What a repository has to look at.',
  fields: (t) => ({
    requirementCount: t.exposeInt('requirementCount', { description: 'How many requirements its documents define.' }),
    hasArtifacts: t.exposeBoolean('hasArtifacts', { description: 'Whether the lineage graph has a node.' }),
    hasGoals: t.exposeBoolean('hasGoals', { description: 'Whether it has a goal.' }),
    hasTasks: t.exposeBoolean('hasTasks', { description: 'Whether it has a task.' }),
    hasSteps: t.exposeBoolean('hasSteps', { description: 'Whether it has a trace.' }),
    hasChanges: t.exposeBoolean('hasChanges', { description: 'Whether it has a revision.' }),
    hasAttestations: t.exposeBoolean('hasAttestations', {
      description: 'Whether another tool says who wrote some lines.',
    }),
    hasTrail: t.exposeBoolean('hasTrail', { description: 'Whether it has a `.factory` trail.' }),
  }),
});

builder.queryField('holdings', (t) =>
  t.field({
    type: HoldingsType,
    description: 'Which kinds of things this repository has.',
    resolve: (_, __, { ctx }) => holdings(ctx),
  }),
);
