import { useEffect, useState } from 'react';
import { useClient } from 'urql';
import { graphql, type VariablesOf } from '../client/graphql.ts';
import { type Step, StepFields } from './step.ts';

const LiveSteps = graphql(
  `
  subscription LiveSteps($filter: TraceFilter, $after: String) {
    traceCreated(filter: $filter, after: $after) { ...StepFields }
  }
`,
  [StepFields],
);

export type TraceFilter = NonNullable<VariablesOf<typeof LiveSteps>['filter']>;

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
/** A stream says nothing when it opens, so one that has not failed for this long counts as connected. */
const SETTLE_MS = 1_500;
/** An import can send thousands of steps at once. They are drawn in batches. */
const BATCH_MS = 100;

/** The steps recorded after a cursor, in order of arrival. A lost connection resumes from the last one received. */
export function useLiveSteps(filter: TraceFilter, from: string | null): { steps: Step[]; connected: boolean } {
  const client = useClient();
  const [steps, setSteps] = useState<Step[]>([]);
  const [connected, setConnected] = useState(true);
  const filterKey = JSON.stringify(filter);

  useEffect(() => {
    const received = new Map<string, Step>();
    let after = from;
    let delay = FIRST_RETRY_MS;
    let close = (): void => {};
    let batch: ReturnType<typeof setTimeout> | undefined;

    function open(): void {
      close();
      // A browser allows six connections to a server, and tabs in the background would use them up.
      if (document.hidden) return;
      let timer = setTimeout(() => {
        delay = FIRST_RETRY_MS;
        setConnected(true);
      }, SETTLE_MS);
      const stream = client.subscription(LiveSteps, { filter: JSON.parse(filterKey), after }).subscribe((result) => {
        const step = result.data?.traceCreated;
        if (step) {
          after = step.cursor ?? after;
          received.set(step.id, step);
          batch ??= setTimeout(() => {
            batch = undefined;
            setSteps([...received.values()]);
          }, BATCH_MS);
        }
        if (result.hasNext) return;
        setConnected(false);
        clearTimeout(timer);
        timer = setTimeout(open, delay);
        delay = Math.min(delay * 2, LONGEST_RETRY_MS);
      });
      close = () => {
        stream.unsubscribe();
        clearTimeout(timer);
      };
    }

    open();
    document.addEventListener('visibilitychange', open);
    return () => {
      document.removeEventListener('visibilitychange', open);
      clearTimeout(batch);
      close();
    };
  }, [client, filterKey, from]);

  return { steps, connected };
}
