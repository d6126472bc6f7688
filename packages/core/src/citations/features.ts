import { CONVENTIONS } from '../conventions/index.ts';

/** A folder within which ids are unique. */
export interface Feature {
  /** The folder's own name, which is also the epic. */
  name: string;
  folder: string;
}

/** The feature that a path lies in. Of two folders that could be one, the outer is. */
export function featureOf(path: string): Feature | null {
  let first: RegExpExecArray | null = null;
  for (const { featureFolder } of CONVENTIONS) {
    const match = featureFolder?.exec(path);
    if (match && (!first || match.index < first.index)) first = match;
  }
  return first?.[1] ? { name: first[1], folder: path.slice(0, first.index + first[0].length) } : null;
}
