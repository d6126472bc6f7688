import { type ReactElement, useMemo, useState } from 'react';
import { formatLocation, parseLocation, type ThroughlineLocation } from '../location/location.ts';
import { type Navigation, NavigationContext } from '../location/navigation.ts';
import { ReviewSheet } from '../review/ReviewSheet.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { Time } from '../ui/Time.tsx';
import type { Saved } from './data.ts';
import { StepDialog } from './StepDialog.tsx';

const HOLDS: Record<Saved['level'], string> = {
  lineage: 'It holds no reasoning and no prompts.',
  reasoning: "It holds the agents' words, and no prompts.",
  prompts: "It holds the agents' words and people's prompts.",
};

/** The Review view with no server. A link to a step opens it here, and any other link is plain text. */
export function SavedReview({ saved }: { saved: Saved }): ReactElement {
  // A link that was opened in a new tab names its step.
  const [opened, setOpened] = useState<ThroughlineLocation>(() => parseLocation(location.hash.slice(1)));
  const steps = useMemo(() => new Map(saved.steps.map((step) => [step.id, step])), [saved]);
  const navigation = useMemo(
    (): Navigation => ({
      location: { view: 'review' },
      go: (to) => setOpened(to),
      hrefOf: (to) => (steps.has(to.trace ?? '') ? `#${formatLocation(to)}` : null),
    }),
    [steps],
  );
  // The diff may be long, and opening a step changes nothing in it.
  const sheet = useMemo(() => <ReviewSheet review={saved.review} />, [saved]);
  const step = steps.get(opened.trace ?? '');

  return (
    <div className="tl-root" data-tl-theme="system" data-tl-fill="">
      <NavigationContext.Provider value={navigation}>
        <Boundary resetOn={opened}>
          <header className="tl-meta tl-saved-head">
            <h1>Throughline review</h1>
            <span>
              Saved <Time at={saved.savedAt} />
            </span>
            <span>{HOLDS[saved.level]}</span>
            {steps.size > 0 && (
              <span className="tl-saved-hint">Click a changed line to see the step that wrote it.</span>
            )}
          </header>
          <main className="tl-view">{sheet}</main>
          {step && <StepDialog step={step} quote={opened.quote} level={saved.level} onClose={() => setOpened({})} />}
        </Boundary>
      </NavigationContext.Provider>
    </div>
  );
}
