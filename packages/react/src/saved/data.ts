import { stringifyDocument } from 'urql';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { ReviewQuery, type ReviewResult } from '../review/query.ts';
import { StepFields } from '../traces/step.ts';

const StepFragment = graphql(
  `
  fragment SavedStep on Trace {
    ...StepFields
    earlierReasoning { stepNumber reasoningText reasoningSource }
  }
`,
  [StepFields],
);

export type SavedStep = ResultOf<typeof StepFragment>;

export interface Saved {
  level: 'lineage' | 'reasoning' | 'prompts';
  savedAt: string;
  review: ReviewResult;
  /** Each step that the review leads to. */
  steps: SavedStep[];
}

export const reviewQuery = /* @__PURE__ */ stringifyDocument(ReviewQuery);
export const stepFragments = /* @__PURE__ */ stringifyDocument(StepFragment);
