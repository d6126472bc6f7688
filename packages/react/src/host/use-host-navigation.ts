import { useEffect, useMemo, useRef, useState } from 'react';
import { formatLocation, parseLocation, type ThroughlineLocation, type View, viewOf } from '../location/location.ts';
import type { Navigation } from '../location/navigation.ts';
import type { ViewProps } from './props.ts';

/** Which views a component can show itself. Links to the others go to the host. */
export type Reach = View | 'all' | 'none';

export function useHostNavigation(props: ViewProps, reach: Reach): Navigation {
  const { onNavigate, hrefFor = formatLocation } = props;
  const [own, setOwn] = useState(props.defaultLocation ?? '');
  const given = props.location ?? own;
  const search = typeof given === 'string' ? given : formatLocation(given);
  const hostNavigates = onNavigate !== undefined;

  const notify = useRef(onNavigate);
  useEffect(() => {
    notify.current = onNavigate;
  });

  return useMemo(() => {
    const location = parseLocation(search);
    location.view = reach === 'all' || reach === 'none' ? viewOf(location) : reach;
    const complete = (to: ThroughlineLocation) => ({ repository: location.repository, ...to, view: viewOf(to) });
    const canShow = (to: ThroughlineLocation) => reach === 'all' || reach === viewOf(to);
    return {
      location,
      go(to, options = { replace: false }) {
        const next = formatLocation(complete(to));
        if (next === formatLocation(location)) return;
        if (canShow(to)) setOwn(next);
        notify.current?.(parseLocation(next), options);
      },
      hrefOf: (to) => (canShow(to) || hostNavigates ? hrefFor(complete(to)) : null),
    };
  }, [search, reach, hostNavigates, hrefFor]);
}
