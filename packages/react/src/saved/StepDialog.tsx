import { X } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { Byline } from '../traces/Byline.tsx';
import { StepCard } from '../traces/StepCard.tsx';
import { Prompt, Reasoning } from '../traces/words.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { QuotedContext } from '../ui/passage.ts';
import { Sheet } from '../ui/Sheet.tsx';
import type { Saved, SavedStep } from './data.ts';

interface Props {
  step: SavedStep;
  /** The fingerprint of a passage to mark. */
  quote: string | undefined;
  level: Saved['level'];
  onClose: () => void;
}

/** One step, at the side of the review. Closing it gives the keyboard back to the link that opened it. */
export function StepDialog({ step, quote, level, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const { earlierReasoning: earlier, prompt, stepNumber } = step;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click beside it closes it, as Escape does by itself
    <dialog
      ref={dialog}
      className="tl-saved-step"
      aria-label={`Step ${stepNumber}`}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div className="tl-saved-head">
        <Byline step={step} />
        <IconButton icon={X} label="Close" onClick={close} />
      </div>
      <Sheet>
        <QuotedContext.Provider value={quote}>
          {prompt && <Prompt text={prompt} />}
          <StepCard step={step} current>
            {earlier && <Reasoning trace={earlier} from={`earlier, at step ${earlier.stepNumber}`} />}
          </StepCard>
        </QuotedContext.Provider>
        {level === 'lineage' && <p className="tl-muted">This page was saved without the agent's words.</p>}
      </Sheet>
    </dialog>
  );
}
