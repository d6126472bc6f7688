import { useEffect, useState } from 'react';
import { graphql, type VariablesOf } from '../client/graphql.ts';
import { keepStream } from '../client/stream.ts';
import { useConnection } from '../client/use-connection.ts';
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

/** An import can send thousands of steps at once. They are drawn in batches. */
const BATCH_MS = 100;
const NONE: Step[] = [];

/** The steps recorded after a cursor, in order of arrival. A lost connection resumes from the last one received. */
export function useLiveSteps(filter: TraceFilter, from: string | null): Step[] {
  const connection = useConnection();
  const [arrived, setArrived] = useState({ from, steps: NONE });
  const filterKey = JSON.stringify(filter);

  useEffect(() => {
    const received = new Map<string, Step>();
    let after = from;
    let batch: ReturnType<typeof setTimeout> | undefined;
    const variables = () => ({ filter: JSON.parse(filterKey), after });
    const close = keepStream(connection, LiveSteps, variables, ({ traceCreated: step }) => {
      after = step.cursor ?? after;
      received.set(step.id, step);
      batch ??= setTimeout(() => {
        batch = undefined;
        setArrived({ from, steps: [...received.values()] });
      }, BATCH_MS);
    });
    return () => {
      clearTimeout(batch);
      close();
    };
  }, [connection, filterKey, from]);

  return arrived.from === from ? arrived.steps : NONE;
}
