import { graphql, type ResultOf } from '../client/graphql.ts';

export const HoldingsQuery = graphql(`
  query Holdings {
    holdings { requirementCount hasArtifacts hasGoals hasTasks hasSteps hasChanges hasTrail }
  }
`);

export type Holdings = ResultOf<typeof HoldingsQuery>;
