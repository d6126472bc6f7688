import type { ReactElement } from 'react';
import { Prose } from '../ui/Prose.tsx';
import type { Step } from './step.ts';

/** What a step said and heard besides its reasoning. A reason may be quoted from any of it. */
export function exchangesOf(step: Step): { label: string; text: string }[] {
  return [
    { label: 'Said to the user', text: step.narration ?? '' },
    { label: 'Plan put to the person', text: step.plan ?? '' },
    ...step.answers.map(({ question, answer }) => ({ label: `Answer to: ${question ?? 'a question'}`, text: answer })),
    ...step.briefs.map((text) => ({ label: 'Told a subagent', text })),
    ...step.reviewComments.map(({ author, path, text }) => ({
      label: ['Review comment', author && `by ${author}`, path && `on ${path}`].filter(Boolean).join(' '),
      text,
    })),
    { label: 'Errors', text: step.checkErrors.join('\n') },
  ].filter(({ text }) => text.trim());
}

export function Exchanges({ step }: { step: Step }): ReactElement {
  return (
    <>
      {exchangesOf(step).map(({ label, text }, i) => (
        <div key={i} className="tl-reasoning">
          <span className="tl-label">{label}</span>
          <Prose text={text} length={300} />
        </div>
      ))}
    </>
  );
}
