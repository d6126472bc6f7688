import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { holdsRepository } from '../client/pulse.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useConnectionState } from '../client/use-connection.ts';
import type { View } from '../location/location.ts';
import { NavigationContext, useNavigation } from '../location/navigation.ts';
import { type Holdings, HoldingsQuery } from './holdings.ts';

/** The graph is worth opening on only where some work has been done for a requirement. */
function firstView({ holdings: { requirementCount, hasSteps, hasChanges } }: Holdings): View {
  return requirementCount > 0 && (hasSteps || hasChanges) ? 'lineage' : 'overview';
}

/** Gives a location that names no view the one that suits the repository. Until that is known, it has none. */
export function FirstView({ children }: { children: ReactNode }): ReactElement {
  const outer = useNavigation();
  // Chosen once, or a new record could take the view away from its reader.
  const [view, setView] = useState<View>();
  const { facts } = useConnectionState();
  const isWanted = !outer.location.view && !view && facts && holdsRepository(facts);
  const { data, error } = useAnswer(HoldingsQuery, isWanted ? {} : null, { follow: 'start' });
  if (data && !view) setView(firstView(data));
  // That view says what went wrong.
  const shown = view ?? (error && 'overview');
  const navigation = useMemo(
    () => (outer.location.view ? outer : { ...outer, location: { ...outer.location, view: shown } }),
    [outer, shown],
  );
  return <NavigationContext.Provider value={navigation}>{children}</NavigationContext.Provider>;
}
