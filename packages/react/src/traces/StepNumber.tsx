import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';

interface Props {
  step: { id: string; stepNumber: number } | null;
  /** The fingerprint of a passage to mark there. */
  quote?: string;
}

/** A link to a step that says nothing of its words. */
export function StepNumber({ step, quote }: Props): ReactElement | null {
  return step && <Link to={{ view: 'traces', trace: step.id, quote }}>step {step.stepNumber}</Link>;
}
