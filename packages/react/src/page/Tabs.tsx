import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { useConnectionState } from '../client/use-connection.ts';
import { Link } from '../location/Link.tsx';
import { VIEWS, type View } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';
import { useTabLocation } from '../location/trail.tsx';
import { type Holdings, HoldingsQuery } from './holdings.ts';
import { TABS } from './views.ts';

function filledViews({ holdings }: Holdings, hasCheckout: boolean): Record<View, boolean> {
  return {
    overview: true,
    lineage: holdings.hasArtifacts,
    review: hasCheckout,
    goal: holdings.hasGoals,
    traces: holdings.hasSteps,
    scope: holdings.hasTasks,
    file: hasCheckout,
    coverage: holdings.requirementCount > 0,
    task: holdings.hasTasks,
    pipeline: holdings.hasTrail,
  };
}

/** A view with nothing in it steps back to the end. It can still be opened, and says how it gets filled. */
export function Tabs(): ReactElement {
  const { location } = useNavigation();
  const tabLocation = useTabLocation();
  const { facts } = useConnectionState();
  const { data } = useAnswer(HoldingsQuery, facts && {}, { follow: 'live' });
  const empty = VIEWS.filter((view) => data && facts && !filledViews(data, facts.hasCheckout)[view]);
  return (
    <nav className="tl-tabs" aria-label="Views">
      {[...VIEWS.filter((view) => !empty.includes(view)), ...empty].map((view) => {
        const { name, icon: Icon } = TABS[view];
        const isEmpty = empty.includes(view);
        return (
          <Link
            key={view}
            to={tabLocation(view)}
            className="tl-tab"
            aria-current={view === location.view ? 'page' : undefined}
            data-empty={isEmpty || undefined}
            title={isEmpty ? 'Nothing here yet' : undefined}
          >
            {!isEmpty && <Icon size={14} />} {name}
          </Link>
        );
      })}
    </nav>
  );
}
