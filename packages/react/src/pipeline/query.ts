import { graphql, type ResultOf } from '../client/graphql.ts';
import { FindingFields, GateFields } from '../task/audit.tsx';

export const PipelineQuery = graphql(
  `
  query Pipeline {
    pipeline {
      autonomyLevel
      slices {
        id description state dependsOn cycleCount elapsedSeconds
        rework { attempt }
        task { id }
        audit { gates { ...GateFields } findings { severity } }
      }
      trend {
        date slicesCompleted totalTddCycles totalReworkAttempts averageSliceDurationSeconds
        gatePassRates { tdd review mutation ci }
      }
      escalations(waiting: true) { file sliceId gate reason recommendation timestamp attempts { attempt action result } }
      retrospectives(waiting: true) { file prNumber timestamp wentWell needsImprovement suggestions }
      findings { ...FindingFields }
    }
  }
`,
  [GateFields, FindingFields],
);

export type Trail = ResultOf<typeof PipelineQuery>['pipeline'];
