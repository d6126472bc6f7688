import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Segments } from '../ui/choices.tsx';
import { formatNumber, plural } from '../ui/format.ts';
import { Highlight, Highlighting } from '../ui/Highlight.tsx';
import { More } from '../ui/More.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Byline } from './Byline.tsx';
import type { TraceFilter } from './use-live-steps.ts';
import { Decision } from './words.tsx';

const HitFields = graphql(`
  fragment HitFields on TraceHit {
    snippet matchedWords missingWords
    trace { id decision taskId sessionId agentId model timestamp }
  }
`);

const HitsQuery = graphql(
  `
  query Hits($query: String!, $filter: TraceFilter, $order: SearchOrder, $after: String) {
    searchTraces(query: $query, filter: $filter, order: $order, phrases: true, first: 30, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...HitFields }
      closest { ...HitFields }
    }
  }
`,
  [HitFields],
);

/** As many as the server ranks. */
const RANKED = 1_000;

interface Props {
  query: string;
  filter: TraceFilter;
  /** The filter in words. Empty where there is none. */
  within: string;
}

/** A hit may hold a word in another form, or with accents that the query lacks. */
function wordsFor(query: string, matched: string[]): string | undefined {
  const typed: string[] = query.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const others = matched.filter((word) => !typed.includes(word.toLowerCase()));
  return others.length > 0 ? [query, ...others].join(' ') : undefined;
}

function HitList({ hits, query }: { hits: ResultOf<typeof HitFields>[]; query: string }): ReactElement {
  return (
    <ol className="tl-panel tl-rows">
      {hits.map(({ snippet, matchedWords, missingWords, trace }) => (
        <li key={trace.id} className="tl-hit" data-place={trace.id}>
          <Highlighting search={matchedWords.join(' ')} wholeWords>
            <h3>
              <Link
                to={{ view: 'traces', trace: trace.id, q: query, words: wordsFor(query, matchedWords) }}
                className="tl-quiet-link"
              >
                <Decision text={trace.decision} />
              </Link>
            </h3>
            {snippet !== trace.decision && (
              <p>
                <Highlight text={snippet} />
              </p>
            )}
          </Highlighting>
          {missingWords.length > 0 && <p className="tl-muted">Lacks: {missingWords.join(', ')}</p>}
          <Byline step={trace} />
        </li>
      ))}
    </ol>
  );
}

export function Hits({ query, filter, within }: Props): ReactElement {
  const { location, go } = useNavigation();
  const mode = location.mode === 'relevance' ? location.mode : undefined;
  const order = mode ? 'RELEVANCE' : 'NEWEST';
  const answer = usePages(HitsQuery, { query, filter, order }, ({ searchTraces }) => searchTraces);
  const closest = answer.data?.first.searchTraces.closest ?? [];
  const subject = /["“]/.test(query) ? query : `“${query}”`;
  return (
    <div className="tl-view">
      <div className="tl-toolbar tl-timeline-bar">
        <h2 className="tl-clip">
          {closest.length > 0
            ? `Closest to ${subject}`
            : `${answer.data ? plural(answer.data.total, 'step') : 'Steps'} with ${subject}`}
          {within && ` in ${within}`}
        </h2>
        <span className="tl-meta">
          {within && <Link to={{ view: 'traces', q: query, mode }}>Search everywhere</Link>}
        </span>
        {answer.data?.total !== 0 && (
          <Segments
            label="Order"
            value={mode}
            options={[
              ['', 'Newest'],
              ['relevance', 'Best match'],
            ]}
            onChange={(next) => go({ ...location, mode: next }, { replace: true })}
          />
        )}
      </div>
      <Loaded answer={answer}>
        {(pages) =>
          pages.total === 0 && closest.length === 0 ? (
            <Empty icon={SearchX} title="No step has these words">
              <p>Search matches whole words in a step's reasoning, decision or prompt. Try other words.</p>
            </Empty>
          ) : (
            <Sheet className="tl-timeline">
              {closest.length > 0 && (
                <p className="tl-muted" role="status">
                  No step holds all of that as you typed it. These are partial matches, best first.
                </p>
              )}
              {mode && pages.total > RANKED && (
                <p className="tl-muted">The newest {formatNumber(RANKED)} are ranked. The rest follow by time.</p>
              )}
              <HitList hits={[...pages.items, ...closest]} query={query} />
              <More pages={pages} />
            </Sheet>
          )
        }
      </Loaded>
    </div>
  );
}
