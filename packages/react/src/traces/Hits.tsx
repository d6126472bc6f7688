import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { Link } from '../location/Link.tsx';
import { plural } from '../ui/format.ts';
import { Highlight, Highlighting } from '../ui/Highlight.tsx';
import { More } from '../ui/More.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Byline } from './Byline.tsx';
import type { TraceFilter } from './use-live-steps.ts';
import { Decision } from './words.tsx';

const HitsQuery = graphql(`
  query Hits($query: String!, $filter: TraceFilter, $after: String) {
    searchTraces(query: $query, filter: $filter, first: 30, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { snippet trace { id decision taskId sessionId agentId model timestamp } }
    }
  }
`);

interface Props {
  query: string;
  filter: TraceFilter;
  /** The filter in words. Empty where there is none. */
  within: string;
}

export function Hits({ query, filter, within }: Props): ReactElement {
  const answer = usePages(HitsQuery, { query, filter }, ({ searchTraces }) => searchTraces);
  return (
    <div className="tl-view">
      <div className="tl-toolbar tl-timeline-bar">
        <h2 className="tl-clip">
          {answer.data ? plural(answer.data.total, 'step') : 'Steps'} with “{query}”{within && ` in ${within}`}
        </h2>
        <span className="tl-meta">{within && <Link to={{ view: 'traces', q: query }}>Search everywhere</Link>}</span>
      </div>
      <Loaded answer={answer}>
        {(pages) =>
          pages.total === 0 ? (
            <Empty icon={SearchX} title="No step has these words">
              <p>Every word must be in a step's reasoning, decision or prompt. Try fewer words.</p>
            </Empty>
          ) : (
            <Sheet className="tl-timeline">
              <Highlighting search={query} wholeWords>
                <ol className="tl-panel tl-rows">
                  {pages.items.map(({ snippet, trace }) => (
                    <li key={trace.id} className="tl-hit">
                      <h3>
                        <Link to={{ view: 'traces', trace: trace.id, q: query }} className="tl-quiet-link">
                          <Decision text={trace.decision} />
                        </Link>
                      </h3>
                      {snippet !== trace.decision && (
                        <p>
                          <Highlight text={snippet} />
                        </p>
                      )}
                      <Byline step={trace} />
                    </li>
                  ))}
                </ol>
              </Highlighting>
              <More pages={pages} />
            </Sheet>
          )
        }
      </Loaded>
    </div>
  );
}
