import { useConnectionState } from '../client/use-connection.ts';
import type { ThroughlineLocation } from '../location/location.ts';

/** Source is never stored, so only a server with a checkout can show a file. */
export function useServesFiles(): boolean {
  return useConnectionState().facts?.hasCheckout ?? false;
}

/** Where a file's name leads: to its source, or where there is none to its lineage. */
export function useFilePlace(): (path: string, line?: number | null) => ThroughlineLocation {
  const served = useServesFiles();
  return (path, line) => (served ? { view: 'file', path, line: line ?? undefined } : { view: 'lineage', path });
}
