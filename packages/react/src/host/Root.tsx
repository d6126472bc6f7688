import { createContext, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Updates } from '../client/updates.ts';
import { ConnectionContext, UpdatesContext, useStore } from '../client/use-connection.ts';
import { NavigationContext } from '../location/navigation.ts';
import { Place } from '../location/Place.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { Gate } from './Gate.tsx';
import type { ViewProps } from './props.ts';
import { type Reach, useHostNavigation } from './use-host-navigation.ts';
import { hostHas, useSharedConnection } from './use-shared-connection.ts';

export const CaptureScrollContext = createContext(false);

interface Props extends ViewProps {
  reach: Reach;
  children: ReactNode;
}

/** The one element of ours that a host sees. It holds the connection, the location and the theme. */
export function Root({ reach, children, ...props }: Props): ReactElement {
  const { theme = 'host', captureScroll = false } = props;
  const { navigation, settleIn } = useHostNavigation(props, reach);
  const { location } = navigation;
  const frame = useRef<HTMLDivElement>(null);
  const { connection, key } = useSharedConnection(props, location);
  const { facts, epoch } = useStore(connection.state);
  // A part is too small to offer anything in.
  const [updates] = useState(() => new Updates(reach === 'none'));

  const chosen = location.repository || hostHas(props).repository;
  if (facts && !chosen && facts.homeRepository !== facts.repository) settleIn(facts.homeRepository);

  return (
    <div
      ref={frame}
      className={`tl-root ${props.className ?? ''}`}
      style={props.style}
      data-tl-theme={theme}
      data-tl-fill={reach === 'none' ? undefined : ''}
    >
      <ConnectionContext.Provider value={connection}>
        <UpdatesContext.Provider value={updates}>
          <NavigationContext.Provider value={navigation}>
            <CaptureScrollContext.Provider value={captureScroll}>
              {/* What was shown to one repository, token or ledger must not stay up for the next. */}
              <Boundary key={`${key} ${epoch}`} resetOn={location}>
                <Place frame={frame}>{reach === 'all' ? children : <Gate {...props}>{children}</Gate>}</Place>
              </Boundary>
            </CaptureScrollContext.Provider>
          </NavigationContext.Provider>
        </UpdatesContext.Provider>
      </ConnectionContext.Provider>
    </div>
  );
}
