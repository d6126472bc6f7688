import { type RefObject, useContext, useEffect, useRef, useState } from 'react';
import { difference } from '../client/difference.ts';
import { graphql } from '../client/graphql.ts';
import { UpdatesContext, useConnection } from '../client/use-connection.ts';
import { type Step, StepFields } from './step.ts';

const FullerQuery = graphql(
  `
  query FullerStep($id: ID!) { trace(id: $id) { ...StepFields } }
`,
  [StepFields],
);

/** With more than these at once, as after an import, the timeline is offered whole. */
const ASKED_ONE_BY_ONE = 10;

/** Whether a step's card may grow with nothing in sight moving: it is not drawn, is the last, or lies below. */
function mayGrow(frame: Element | null, id: string): boolean {
  const cards = [...(frame?.querySelectorAll<HTMLElement>('[data-place]') ?? [])];
  const card = cards.find(({ dataset }) => dataset.place === id);
  if (!frame || !card || card === cards.at(-1)) return true;
  return card.getBoundingClientRect().top >= frame.getBoundingClientRect().bottom;
}

/** A subscription sends each step once, but a later reading may add to it. This gives the newest of each of `steps`. */
export function useFullerSteps(
  steps: Step[],
  frame: RefObject<Element | null>,
  reload: () => void,
): (step: Step) => Step {
  const connection = useConnection();
  const updates = useContext(UpdatesContext);
  // By the step that each replaces, so that a timeline loaded anew starts clean.
  const [fuller, setFuller] = useState(new Map<Step, Step>());
  const latest = useRef({ steps, reload });
  useEffect(() => {
    latest.current = { steps, reload };
  });

  useEffect(() => {
    const leaving = new AbortController();
    const held = new Map<Step, Step>();
    let whole = false;
    function accept(): void {
      const taken = [...held];
      held.clear();
      updates.withdraw(accept);
      setFuller((now) => new Map([...now, ...taken]));
      if (whole) latest.current.reload();
      whole = false;
    }
    async function fetchFuller(step: Step): Promise<void> {
      const { data } = await connection.ask(FullerQuery, { id: step.id }, leaving.signal);
      const trace = data?.trace;
      if (trace && (difference(step, trace) !== 'content' || mayGrow(frame.current, step.id))) {
        held.delete(step);
        setFuller((now) => new Map(now).set(step, trace));
        return;
      }
      if (trace) held.set(step, trace);
      else whole = true;
      updates.offer(accept);
    }
    const stop = connection.onBeat((_, revised) => {
      const due = latest.current.steps.filter(({ id }) => revised.includes(id));
      if (due.length <= ASKED_ONE_BY_ONE) return void due.map(fetchFuller);
      whole = true;
      updates.offer(accept);
    });
    return () => {
      stop();
      leaving.abort();
      updates.withdraw(accept);
    };
  }, [connection, updates, frame]);

  return (step) => fuller.get(step) ?? step;
}
