import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { type Bar, BarChart } from '../ui/BarChart.tsx';
import { formatCompact, formatDuration, formatNumber } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';

const CostQuery = graphql(`
  query Cost($id: ID!, $after: String) {
    traces(filter: { taskId: $id }, first: 500, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { id stepNumber tokenCount durationMs }
    }
  }
`);

const MOST_BARS = 100;

interface Spent {
  id: string;
  stepNumber: number;
  tokenCount: number | null;
  durationMs: number | null;
}

/** A bar for each step, or in a long task for each run of steps. */
function toBars(steps: Spent[], measure: 'tokenCount' | 'durationMs'): Bar[] {
  const size = Math.ceil(steps.length / MOST_BARS);
  return steps.flatMap((first, i): Bar[] => {
    if (i % size > 0) return [];
    const run = steps.slice(i, i + size);
    const known = run.flatMap((step) => step[measure] ?? []);
    return [
      {
        label: run.length > 1 ? `Steps ${first.stepNumber} to ${run.at(-1)?.stepNumber}` : `Step ${first.stepNumber}`,
        value: known.length > 0 ? known.reduce((sum, value) => sum + value) : null,
        to: { view: 'traces', trace: first.id },
      },
    ];
  });
}

export function Cost({ taskId }: { taskId: string }): ReactElement {
  const answer = usePages(CostQuery, { id: taskId }, ({ traces }) => traces);
  const part = answer.data?.more && `, for the first ${formatNumber(answer.data.items.length)} steps`;
  return (
    <Section title={`Tokens and time${part ?? ''}`}>
      <Loaded answer={answer}>
        {(pages) => (
          <>
            <div className="tl-columns">
              <BarChart title="Output tokens" bars={toBars(pages.items, 'tokenCount')} format={formatCompact} />
              <BarChart title="Time" bars={toBars(pages.items, 'durationMs')} format={formatDuration} />
            </div>
            <More pages={pages} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
