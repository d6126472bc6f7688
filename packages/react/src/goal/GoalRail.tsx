import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { Link } from '../location/Link.tsx';
import { useKept } from '../location/use-kept.ts';
import { formatNumber, plural } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { Time } from '../ui/Time.tsx';

const GoalsQuery = graphql(`
  query Goals($filter: GoalFilter, $after: String) {
    goals(filter: $filter, first: 40, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { id title paths updatedAt }
    }
  }
`);

/** The goals, most recently active first. The pane beside it reports a failure for both. */
export function GoalRail({ current }: { current: string | undefined }): ReactElement {
  const [search, setSearch] = useKept('goal search', '');
  const filter = search.trim() ? { search } : {};
  const { data: pages } = usePages(GoalsQuery, { filter }, ({ goals }) => goals);
  return (
    <div className="tl-rail" data-scroll="">
      <label className="tl-field">
        <Search size={14} />
        <input
          aria-label="Find a goal"
          placeholder="Find a goal"
          value={search}
          onChange={(e) => setSearch(e.target.value)}
        />
      </label>
      {pages && <span className="tl-label">Goals · {formatNumber(pages.total)}</span>}
      {pages?.items.map(({ id, title, paths, updatedAt }) => (
        <Link
          key={id}
          to={{ view: 'goal', goal: id }}
          className="tl-rail-item"
          aria-current={id === current || undefined}
        >
          <span className="tl-task-label" title={title}>
            <span className="tl-clip">{title}</span>{' '}
            <span className="tl-meta">
              <span className="tl-clip">{paths.length > 0 ? plural(paths.length, 'file') : 'No recorded edit'}</span>{' '}
              <Time at={updatedAt} show="day" />
            </span>
          </span>
        </Link>
      ))}
      {pages && <More pages={pages} />}
    </div>
  );
}
