import { graphql, type ResultOf } from '../client/graphql.ts';
import { GoalName } from '../goal/GoalLink.tsx';
import { ArtifactName } from '../lineage/artifact.ts';

// The costly parts are queries of their own, so that the rest of the view never waits for them. All follow
// the records by themselves: the view is for glancing at, and is left open.

const TokenFields = graphql(`
  fragment TokenFields on Tokens { input output cached }
`);

export const WorkQuery = graphql(
  `
  query Work($since: DateTime) {
    holdings { requirementCount hasSteps hasChanges hasAttestations }
    stats(since: $since) {
      activity {
        goalCount sessionCount stepCount changeCount fileCount firstStepAt lastStepAt stepsWithoutInput
        tokens { ...TokenFields }
        agents { agent stepCount }
        days { date stepCount agents { agent stepCount } }
      }
      recentGoals(first: 6) { ...GoalName state updatedAt agentIds paths lastTestRun { status } commits { sha } }
    }
  }
`,
  [TokenFields, GoalName],
);

export const AttentionQuery = graphql(`
  query Attention($since: DateTime) {
    stats(since: $since) {
      attention {
        pendingTaskCount
        concerns { kind count text examples { title detail at taskId traceId requirementId } }
      }
    }
  }
`);

export const SpendingQuery = graphql(
  `
  query Spending($since: DateTime) {
    stats(since: $since) {
      tokensByGoal {
        restCount rest { ...TokenFields } unassigned { ...TokenFields }
        rows { goal { ...GoalName } tokens { ...TokenFields } }
      }
      tokensByRequirement {
        restCount rest { ...TokenFields } unassigned { ...TokenFields }
        rows { requirement { ...ArtifactName } tokens { ...TokenFields } }
      }
    }
  }
`,
  [TokenFields, GoalName, ArtifactName],
);

export const LinesQuery = graphql(`
  query Lines {
    stats {
      lines {
        total written attested copied unknown pending fileCount pendingFileCount generatedFileCount
        byAgent { name lines }
        byModel { name lines }
        attestedByAgent { name lines }
        attestedByModel { name lines }
        byFolder { path total written attested copied unknown pending byAgent { name lines } }
      }
    }
  }
`);

export type Work = ResultOf<typeof WorkQuery>['stats'] & Pick<ResultOf<typeof WorkQuery>, 'holdings'>;
export type Concern = ResultOf<typeof AttentionQuery>['stats']['attention']['concerns'][number];
export type Tokens = ResultOf<typeof TokenFields>;
export type Lines = NonNullable<ResultOf<typeof LinesQuery>['stats']['lines']>;
