import type { FormerPath } from '@throughline/core/records';
import type { LoggedChange } from './log.ts';

export interface Fates {
  /** Each file's former names, newest first, by its last one. */
  formerPaths: Map<string, FormerPath[]>;
  /** When each path was last deleted or renamed away. */
  leftAt: Map<string, string>;
}

/** Follows renames and deletions through changes that come newest first. */
export function followRenames(
  steps: readonly { at: string; changes: readonly Pick<LoggedChange, 'status' | 'path' | 'from'>[] }[],
): Fates {
  const fates: Fates = { formerPaths: new Map(), leftAt: new Map() };
  // Null marks a path that, before this point, was some other file's.
  const lastName = new Map<string, string | null>();
  for (const { at, changes } of steps) {
    const moves = changes.map((change) => ({ ...change, last: lastName.get(change.path) }));
    for (const { status, path } of moves) if (status === 'A' || status === 'R') lastName.set(path, null);
    for (const { status, path, from, last = path } of moves) {
      const left = status === 'D' ? path : status === 'R' ? from : null;
      if (left === null) continue;
      if (!fates.leftAt.has(left)) fates.leftAt.set(left, at);
      if (status === 'D' || last === null) continue;
      lastName.set(left, last);
      fates.formerPaths.set(last, [...(fates.formerPaths.get(last) ?? []), { path: left, until: at }]);
    }
  }
  return fates;
}
