import { randomUUID } from 'node:crypto';
import type { IndexChange } from '../ports/index.ts';

/** The journal is read with the index's place at every catch-up, so it stays small. */
const MAX_IDS = 400;

/** One state of the lineage graph. Versions count up within an epoch, and compare only within one. */
export interface GraphVersion {
  epoch: string;
  version: number;
}

/** Where the graph changed lately, so that what was worked out from it can be mended instead of made anew. */
export interface Journal extends GraphVersion {
  /** For each of the last versions, oldest first: artifacts written, parents of links written, and links dropped. */
  recent: string[][];
}

export function idsTouchedBy(changes: readonly IndexChange[]): string[] {
  return changes.flatMap((change) => {
    if (change.name === 'artifact') return [...change.put.map(({ id }) => id), ...change.drop];
    return change.name === 'link' ? [...change.put.map((link) => link.parent_id), ...change.drop] : [];
  });
}

/** Without a journal to go on from, as after a rebuild, a new epoch begins. */
export function journalAfter(before: Journal | undefined, touched: ReadonlySet<string>): Journal {
  if (!before) return { epoch: randomUUID(), version: 0, recent: [] };
  if (touched.size === 0) return before;
  const recent = [...before.recent, [...touched]];
  for (let size = recent.flat().length; size > MAX_IDS; ) size -= recent.shift()?.length ?? 0;
  return { epoch: before.epoch, version: before.version + 1, recent };
}

/** Null where the journal doesn't reach back that far. */
export function touchedSince({ epoch, version, recent }: Journal, known: GraphVersion): Set<string> | null {
  const behind = version - known.version;
  if (epoch !== known.epoch || behind < 0 || behind > recent.length) return null;
  return new Set(recent.slice(recent.length - behind).flat());
}
