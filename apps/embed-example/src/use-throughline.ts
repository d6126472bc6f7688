import { formatLocation, type HostProps, type ThroughlineLocation } from '@throughline/react';
import { useNavigate } from 'react-router-dom';

export const ENDPOINT = '/throughline/graphql';

const hrefFor = (to: ThroughlineLocation): string => `/lineage${formatLocation(to)}`;

/** Props that send a component's links through this app's router, to its /lineage route. */
export function useThroughline(): HostProps {
  const navigate = useNavigate();
  return { endpoint: ENDPOINT, hrefFor, onNavigate: (to, { replace }) => navigate(hrefFor(to), { replace }) };
}
