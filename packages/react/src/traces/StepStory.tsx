import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { StepLink } from './StepLink.tsx';
import { Prompt, PromptWithheld, Reasoning } from './words.tsx';

export const StoryFields = graphql(`
  fragment StoryFields on Trace {
    id stepNumber decision prompt promptWithheld reasoningText reasoningSource
    earlierReasoning { stepNumber reasoningText reasoningSource }
  }
`);

interface Props {
  trace: ResultOf<typeof StoryFields>;
  /** Leaves out a prompt that was just shown. */
  withPrompt?: boolean;
  length?: number;
}

/** Why a step did what it did. Where it stated nothing, the nearest earlier words are shown as just that. */
export function StepStory({ trace, withPrompt = true, length }: Props): ReactElement {
  const earlier = trace.reasoningText ? null : trace.earlierReasoning;
  return (
    <>
      {withPrompt && trace.prompt && <Prompt text={trace.prompt} length={length} />}
      {withPrompt && trace.promptWithheld && <PromptWithheld />}
      <Reasoning
        trace={earlier ?? trace}
        from={earlier ? `earlier, at step ${earlier.stepNumber}` : undefined}
        length={length}
      />
      {!trace.reasoningText && !earlier && <p className="tl-muted">The agent stated no reasoning.</p>}
      <StepLink step={trace} />
    </>
  );
}
