import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import type { Step } from './step.ts';
import { Decision } from './words.tsx';

export function StepLink({ step }: { step: Pick<Step, 'id' | 'stepNumber' | 'decision'> }): ReactElement {
  return (
    <Link to={{ view: 'traces', trace: step.id }} className="tl-link tl-clip" title={step.decision}>
      Step {step.stepNumber}: <Decision text={step.decision} />
    </Link>
  );
}
