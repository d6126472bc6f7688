import { useEffect, useMemo, useRef, useState } from 'react';
import {
  formatLocation,
  isBlank,
  parseLocation,
  type ThroughlineLocation,
  type View,
  viewOf,
} from '../location/location.ts';
import type { Navigation } from '../location/navigation.ts';
import type { ViewProps } from './props.ts';

/** Which views a component can show itself. Links to the others go to the host. */
export type Reach = View | 'all' | 'none';

interface HostNavigation {
  navigation: Navigation;
  /** Sets the repository of a location that names none. */
  settleIn: (repository: string) => void;
}

export function useHostNavigation(props: ViewProps, reach: Reach): HostNavigation {
  const { onNavigate, hrefFor = formatLocation } = props;
  const [own, setOwn] = useState(props.defaultLocation ?? '');
  const given = props.location ?? own;
  const named = typeof given === 'string' ? parseLocation(given) : given;
  const tenant = props.tenant ?? named.tenant;
  const [home, setHome] = useState<{ of: string; repository: string }>();
  const caller = JSON.stringify([props.endpoint, props.headers, tenant]);
  const unnamed = !(props.repository ?? named.repository) && home?.of === caller;
  const repository = unnamed ? home.repository : (props.repository ?? named.repository);
  const search = formatLocation({ ...named, tenant, repository });
  const hostNavigates = onNavigate !== undefined;

  const notify = useRef(onNavigate);
  useEffect(() => {
    notify.current = onNavigate;
  });

  // The page's address must name the repository, or a colleague who is sent it may be shown another.
  useEffect(() => {
    if (unnamed && reach === 'all') notify.current?.(parseLocation(search), { replace: true });
  }, [unnamed, reach, search]);

  const navigation = useMemo<Navigation>(() => {
    const location = parseLocation(search);
    // The whole page chooses its own first view.
    if (reach !== 'all' || !isBlank(location))
      location.view = reach === 'all' || reach === 'none' ? viewOf(location) : reach;
    const complete = (to: ThroughlineLocation) => ({
      repository: location.repository,
      tenant: location.tenant,
      ...to,
      view: viewOf(to),
    });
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
  return { navigation, settleIn: (name) => setHome({ of: caller, repository: name }) };
}
