import { createContext, type ReactElement, type ReactNode, useMemo, useRef } from 'react';
import { type Client, Provider } from 'urql';
import { createClient } from '../client/create-client.ts';
import { ServedContext } from '../client/served.ts';
import { NavigationContext } from '../location/navigation.ts';
import { Place } from '../location/Place.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import type { ViewProps } from './props.ts';
import { type Reach, useHostNavigation } from './use-host-navigation.ts';

export const CaptureScrollContext = createContext(false);

const clientKeys = new WeakMap<Client, number>();
let clientCount = 0;

function keyOf(client: Client): number {
  const key = clientKeys.get(client) ?? clientCount++;
  clientKeys.set(client, key);
  return key;
}

interface Props extends ViewProps {
  reach: Reach;
  children: ReactNode;
}

/** The one element of ours that a host sees. It holds the client, the location and the theme. */
export function Root({ reach, children, ...props }: Props): ReactElement {
  const { endpoint = '/graphql', theme = 'host', captureScroll = false } = props;
  const navigation = useHostNavigation(props, reach);
  const frame = useRef<HTMLDivElement>(null);
  const { repository } = navigation.location;

  // Compared as text, since a host writes its headers as a new object on each render.
  const headers = JSON.stringify({
    ...(repository && { 'X-Repository': encodeURIComponent(repository) }),
    ...props.headers,
  });
  const client = useMemo(
    () => props.client ?? createClient(endpoint, JSON.parse(headers)),
    [props.client, endpoint, headers],
  );

  return (
    <div
      ref={frame}
      className={`tl-root ${props.className ?? ''}`}
      style={props.style}
      data-tl-theme={theme}
      data-tl-fill={reach === 'none' ? undefined : ''}
    >
      <Provider value={client}>
        <NavigationContext.Provider value={navigation}>
          <CaptureScrollContext.Provider value={captureScroll}>
            {/* What was shown to one repository or token must not stay up for the next. */}
            <Boundary
              key={props.client ? `${keyOf(client)} ${repository}` : endpoint + headers}
              resetOn={navigation.location}
            >
              <ServedContext.Provider value={true}>
                <Place frame={frame}>{children}</Place>
              </ServedContext.Provider>
            </Boundary>
          </CaptureScrollContext.Provider>
        </NavigationContext.Provider>
      </Provider>
    </div>
  );
}
