import type { ThroughlineLocation } from '../location/location.ts';
import { FAN } from './fold.ts';
import type { Side } from './graph.ts';

// What a reader has opened is in the location, so a link or Back draws the same graph.

type Opened = Pick<ThroughlineLocation, 'expanded' | 'fans'>;

/** Each is a request, so a link can ask for only so many. */
export const MAX_EXPANSIONS = 100;

export interface Expansion {
  /** The id of the fold on that side of that node. */
  fan: string;
  id: string;
  side: Side;
}

export function expansionsOf({ expanded = '' }: Opened): Expansion[] {
  const all = [...new Set(expanded.split('_'))].flatMap((fan) => {
    const [, side, id] = /^(up|down)\.([\w-]+)$/.exec(fan) ?? [];
    return id ? { fan, id, side: side as Side } : [];
  });
  return all.slice(0, MAX_EXPANSIONS);
}

/** How many of each fan show, by the id of its fold, where that is not the usual number. */
export function fanSizesOf({ fans = '' }: Opened): Map<string, number> {
  return new Map(
    [...fans.matchAll(/((?:up|down)\.[\da-z-]+)\.(\d+)/g)].map(([, fan = '', size]) => [fan, Number(size)]),
  );
}

export function withExpansion(opened: Opened, fan: string): Opened {
  return { expanded: [...new Set([...expansionsOf(opened).map((each) => each.fan), fan])].join('_') };
}

export function withWiderFan(opened: Opened, fan: string, by: number): Opened {
  const sizes = fanSizesOf(opened);
  sizes.set(fan, (sizes.get(fan) ?? FAN) + by);
  return { fans: [...sizes].map((entry) => entry.join('.')).join('_') };
}
