import type { CSSProperties } from 'react';
import type { Client } from 'urql';
import type { ThroughlineLocation } from '../location/location.ts';
import type { NavigateOptions } from '../location/navigation.ts';

/** `host` is dark inside an element with the class `dark` or `data-theme="dark"`; `system` follows the device. */
export type Theme = 'host' | 'system' | 'light' | 'dark';

/** What every component takes. */
export interface HostProps {
  /** The GraphQL endpoint. The default is `/graphql`. */
  endpoint?: string;
  /** Sent with every request, subscriptions included. */
  headers?: Record<string, string>;
  /** Your own urql client, in place of `endpoint` and `headers`. Live traces need `fetchSubscriptions: true`. */
  client?: Client;
  /** On a team server, the repository to show. By default the location names it, or the server chooses. */
  repository?: string;
  /** One of the token's tenants. */
  tenant?: string;
  /** The default is `host`. */
  theme?: Theme;
  /** Called when the reader follows a link or selects something. */
  onNavigate?: (to: ThroughlineLocation, options: NavigateOptions) => void;
  /** The address behind each link, for opening it in a new tab. The default is `formatLocation`. */
  hrefFor?: (to: ThroughlineLocation) => string;
  className?: string;
  style?: CSSProperties;
}

/** What the page and each view take. */
export interface ViewProps extends HostProps {
  /** What to show, as an object or a query string. With it you own the location: update it in `onNavigate`. */
  location?: ThroughlineLocation | string;
  /** Where to start, when the component keeps its own location. */
  defaultLocation?: ThroughlineLocation | string;
  /** Lets the wheel pan the graph. Off by default, so that the wheel scrolls your page. */
  captureScroll?: boolean;
}
