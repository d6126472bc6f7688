import { useNavigation } from '../location/navigation.ts';

export const DAY_MS = 86_400_000;

export const PERIODS = [
  ['7d', '7 days'],
  ['30d', '30 days'],
  ['90d', '90 days'],
  ['', 'All time'],
] as const;

/** The period that the location's `mode` names. It is whole days in UTC, today included, as the server counts them. */
export function usePeriod(): { mode: (typeof PERIODS)[number][0] | undefined; since: string | null } {
  const { mode: asked } = useNavigation().location;
  const [mode] = PERIODS.find(([name]) => name === asked) ?? [];
  if (!mode) return { mode: undefined, since: null };
  return {
    mode,
    since: new Date((Math.floor(Date.now() / DAY_MS) + 1 - Number.parseInt(mode, 10)) * DAY_MS).toISOString(),
  };
}
