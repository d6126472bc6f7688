import { createContext, useContext } from 'react';
import type { ThroughlineLocation } from './location.ts';

export interface NavigateOptions {
  /** The move refines the present place, and deserves no entry of its own in the history. */
  replace: boolean;
}

export interface Navigation {
  location: ThroughlineLocation;
  go: (to: ThroughlineLocation, options?: NavigateOptions) => void;
  /** Null where nothing would happen: a lone view whose host takes no navigation. */
  hrefOf: (to: ThroughlineLocation) => string | null;
}

export const NavigationContext = createContext<Navigation>({ location: {}, go: () => {}, hrefOf: () => null });

export function useNavigation(): Navigation {
  return useContext(NavigationContext);
}
