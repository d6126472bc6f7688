import { graphql, type ResultOf } from '../client/graphql.ts';

export const CheckFields = graphql(`
  fragment CheckFields on ScopeCheck {
    id taskId agentId timestamp adherenceScore isCompliant selfReported
    filesIntended filesActual filesUnexpected filesMissing filesAllowed
  }
`);

export const TaskScopeFields = graphql(
  `
  fragment TaskScopeFields on Task {
    id
    changedFiles { path trace { id stepNumber decision } }
    scope {
      ...CheckFields
      filesLate filesUnjudged
      intents { source files words path line widened trace { id stepNumber decision } }
    }
  }
`,
  [CheckFields],
);

export type Check = ResultOf<typeof CheckFields>;
export type TaskScope = ResultOf<typeof TaskScopeFields>;
export type Intent = NonNullable<TaskScope['scope']>['intents'][number];
export type StepRef = NonNullable<Intent['trace']>;
