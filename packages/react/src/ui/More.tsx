import type { ReactElement } from 'react';
import { describeFailure } from '../client/failure.ts';
import type { Pages } from '../client/use-pages.ts';
import { formatNumber } from './format.ts';

/** The foot of a paged list: how much is left, and a way to get it. */
export function More({ pages }: { pages: Pages<unknown> }): ReactElement | null {
  if (!pages.more) return null;
  return (
    <div className="tl-more">
      <button type="button" className="tl-button" onClick={pages.more} aria-busy={pages.loadingMore}>
        Show more <span className="tl-muted">{formatNumber(Math.max(1, pages.total - pages.items.length))} left</span>
      </button>
      {pages.error && <p role="alert">{describeFailure(pages.error)}</p>}
    </div>
  );
}
