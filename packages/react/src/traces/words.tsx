import { Brain, MessageSquare, NotebookPen, Speech } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { inline, Prose } from '../ui/Prose.tsx';
import type { Step } from './step.ts';

const SOURCES = {
  THINKING: { icon: Brain, name: 'Thinking', meaning: "The model's thinking, as its client exposed it" },
  NARRATION: { icon: Speech, name: 'Said to the user', meaning: 'No thinking was exposed. These are its words' },
  DECLARED: { icon: NotebookPen, name: 'Declared reasoning', meaning: 'The agent logged this on purpose' },
};

interface ReasoningProps {
  trace: Pick<Step, 'reasoningText' | 'reasoningSource'>;
  /** Set where the words are borrowed from another step. */
  from?: string;
  length?: number;
}

/** What the agent stated, always with where it came from. */
export function Reasoning({ trace, from, length }: ReasoningProps): ReactElement | null {
  if (trace.reasoningSource === 'NONE' || !trace.reasoningText) return null;
  const source = SOURCES[trace.reasoningSource];
  return (
    <div className="tl-reasoning">
      <span className="tl-label" title={source.meaning}>
        <source.icon size={12} />
        {source.name}
        {from && `, ${from}`}
      </span>
      <Prose text={trace.reasoningText} length={length} />
    </div>
  );
}

export function Prompt({
  text,
  length,
  label = 'Prompt',
}: {
  text: string;
  length?: number;
  label?: string;
}): ReactElement {
  return (
    <div className="tl-prompt" data-type="REQUEST">
      <span className="tl-label">
        <MessageSquare size={12} />
        {label}
      </span>
      <Prose text={text} length={length} />
    </div>
  );
}

/** Stands where a prompt would, so that its absence isn't taken for a step that nobody asked for. */
export function PromptWithheld({ what = 'prompt' }: { what?: string }): ReactElement {
  return (
    <p className="tl-muted">
      The {what} was not shared. Its author can send it with <code>--level prompts</code>.
    </p>
  );
}

/** A step's one line. A command that was cut short has lost its closing backtick. */
export function Decision({ text }: { text: string }): ReactNode {
  return inline(text.split('`').length % 2 === 0 && text.endsWith('…') ? `${text}\`` : text);
}
