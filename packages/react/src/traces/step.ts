import { graphql, type ResultOf } from '../client/graphql.ts';
import { GoalName } from '../goal/GoalLink.tsx';
import { OriginFields } from '../ui/Origins.tsx';
import { VerdictFields } from './TestVerdict.tsx';

export const StepFields = graphql(
  `
  fragment StepFields on Trace {
    id cursor taskId sessionId agentId agentType model stepNumber timestamp durationMs tokenCount
    prompt promptWithheld reasoningText reasoningSource decision filesIntended filesActual metadata
    parentId narration plan briefs checkErrors
    answers { question answer }
    reviewComments { author path text }
    goal { ...GoalName }
    testRuns { ...VerdictFields }
    origins { ...OriginFields origin { text } }
    scopeCheck { adherenceScore filesUnexpected filesMissing }
  }
`,
  [GoalName, OriginFields, VerdictFields],
);

export type Step = ResultOf<typeof StepFields>;

export interface Call {
  tool: string;
  outcome: string;
  /** A command's outline, or the paths that it touched. */
  target: string;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** A logged step's metadata is whatever its caller sent, so nothing about its shape is assumed. */
export function callsOf({ metadata }: Step): Call[] {
  const calls = isObject(metadata) && Array.isArray(metadata.calls) ? metadata.calls : [];
  return calls.filter(isObject).flatMap(({ tool, outcome, command, subject, paths }) => {
    const target = textOf(command) || (Array.isArray(paths) ? paths.map(textOf).join(', ') : '') || textOf(subject);
    return typeof tool === 'string' ? { tool, outcome: textOf(outcome), target } : [];
  });
}
