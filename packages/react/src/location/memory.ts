import { formatLocation, type ThroughlineLocation } from './location.ts';

/** How far a pane was scrolled, and where the first thing in sight that has a `data-place` stood in it. */
export interface Scroll {
  top: number;
  mark: { id: string; offset: number } | null;
}

/** What a reader did at one location that its URL doesn't say. It holds no records. */
export interface Memory {
  scrolls: Map<string, Scroll>;
  folds: Map<string, boolean>;
  values: Map<string, unknown>;
}

const MAX_REMEMBERED = 100;

// Outside any component, since a host's router unmounts a view when the reader follows a link out of it.
const memories = new Map<string, Memory>();

export function recall(location: ThroughlineLocation): Memory | undefined {
  return memories.get(formatLocation(location));
}

/** The memory to write in. The one written longest ago makes room. */
export function memoryOf(location: ThroughlineLocation): Memory {
  const key = formatLocation(location);
  const memory = memories.get(key) ?? { scrolls: new Map(), folds: new Map(), values: new Map() };
  memories.delete(key);
  memories.set(key, memory);
  for (const oldest of memories.keys()) if (memories.size > MAX_REMEMBERED) memories.delete(oldest);
  return memory;
}

export function forget(location: ThroughlineLocation): void {
  memories.delete(formatLocation(location));
}
