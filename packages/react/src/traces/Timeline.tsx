import { ArrowDown, ArrowUp, ListTree } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { graphql } from '../client/graphql.ts';
import { type Pages, usePages } from '../client/use-pages.ts';
import { useNavigation } from '../location/navigation.ts';
import { plural } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { QuotedContext } from '../ui/passage.ts';
import { reveal } from '../ui/reveal.ts';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Byline } from './Byline.tsx';
import { countAtEnd, nestSteps } from './nest.ts';
import { StepCard } from './StepCard.tsx';
import { Steps } from './Steps.tsx';
import { type Step, StepFields } from './step.ts';
import { useFullerSteps } from './use-fuller-steps.ts';
import { type TraceFilter, useLiveSteps } from './use-live-steps.ts';

// The cursor is read first, so that no step falls between this page and the subscription.
const StepsQuery = graphql(
  `
  query Steps($filter: TraceFilter, $order: TraceOrder, $after: String) {
    cursor
    traces(filter: $filter, order: $order, first: 50, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...StepFields }
    }
  }
`,
  [StepFields],
);

interface Props {
  filter: TraceFilter;
  /** Goes in the bar above the steps. */
  heading: ReactNode;
  /** The step that the location names. */
  current?: Step;
  /** Goes above the first step. */
  children?: ReactNode;
}

/** A task or a session reads as a story, from its start. Anything wider is a feed. */
const isStory = ({ taskId, sessionId }: TraceFilter): boolean => Boolean(taskId ?? sessionId);

function LiveTimeline(props: Props & { pages: Pages<Step>; cursor: string; reload: () => void }): ReactElement {
  const { filter, pages, current } = props;
  const frame = useRef<HTMLDivElement>(null);
  const { location, go } = useNavigation();
  const live = useLiveSteps(filter, props.cursor);
  const [admitted, setAdmitted] = useState<{ ids: Set<string>; lead?: string }>({ ids: new Set() });
  const story = isStory(filter);

  const listed = new Set(pages.items.map(({ id }) => id));
  const arrivals = live.filter(({ id }) => !listed.has(id));
  // A step comes in at once only where nothing moves for it: at the very end. Any other waits to be asked for.
  const asked = arrivals.filter(({ id }) => admitted.ids.has(id));
  const unasked = arrivals.slice(asked.length);
  const atOnce = story
    ? pages.more
      ? 0
      : countAtEnd([...pages.items, ...asked], unasked)
    : listed.size
      ? 0
      : unasked.length;
  const shown = [...asked, ...unasked.slice(0, atOnce)];
  const waiting = unasked.slice(atOnce);
  const newest = useFullerSteps([...pages.items, ...arrivals], frame, props.reload);
  const steps = (story ? [...pages.items, ...shown] : [...shown.toReversed(), ...pages.items]).map(newest);

  function admit(): void {
    const lead = waiting.at(story ? 0 : -1)?.id;
    // Where pages lie between, the task opens again around the step.
    if (story && pages.more) go({ view: 'traces', trace: lead });
    else setAdmitted({ ids: new Set(arrivals.map(({ id }) => id)), lead });
  }
  useLayoutEffect(() => {
    const card =
      admitted.lead && frame.current?.querySelector<HTMLElement>(`[data-place="${CSS.escape(admitted.lead)}"]`);
    if (!card) return;
    reveal(card, 'upper');
    // The button that had the focus is gone.
    card.querySelector('a')?.focus({ preventScroll: true });
  }, [admitted]);

  const unfiltered = Object.values(filter).every((value) => !value);
  return (
    <div className="tl-view" ref={frame}>
      <div className="tl-toolbar tl-timeline-bar">
        {props.heading}
        <span className="tl-spacer" />
        <div className="tl-arrivals" aria-live="polite">
          {waiting.length > 0 && (
            <button type="button" className="tl-button" data-primary="" onClick={admit}>
              {story ? <ArrowDown size={14} /> : <ArrowUp size={14} />} {plural(waiting.length, 'new step')}
            </button>
          )}
        </div>
      </div>
      {steps.length === 0 && unfiltered && <NothingRecorded />}
      {steps.length === 0 && !unfiltered && (
        <Empty icon={ListTree} title="No steps here yet">
          <p>Check the id. Steps show up here as they are recorded.</p>
        </Empty>
      )}
      {steps.length > 0 && (
        <Sheet className="tl-timeline">
          {props.children}
          {current && !steps.some(({ id }) => id === current.id) && (
            <QuotedContext.Provider value={location.quote}>
              <StepCard step={current} current>
                <Byline step={current} />
              </StepCard>
            </QuotedContext.Provider>
          )}
          <Steps entries={story ? nestSteps(steps) : steps.map((step) => ({ step, threads: [] }))} />
          <More pages={pages} />
        </Sheet>
      )}
    </div>
  );
}

export function Timeline(props: Props): ReactElement {
  const order = isStory(props.filter) ? 'OLDEST_FIRST' : 'NEWEST_FIRST';
  const answer = usePages(StepsQuery, { filter: props.filter, order }, ({ traces }) => traces, { follow: 'stream' });
  return (
    <Loaded answer={answer}>
      {(pages) => <LiveTimeline {...props} pages={pages} cursor={pages.first.cursor} reload={answer.retry} />}
    </Loaded>
  );
}
