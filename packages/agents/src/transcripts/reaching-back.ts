/** A reading that starts in the middle can't know the parents of this many records. */
const FIRST_RECORDS = 16;

/** How a record is tied to the others in its file. */
export interface Ties {
  id: unknown;
  time: string | null;
  /** The record that it goes on from, where that decides what it means. */
  parent?: unknown;
}

/**
 * For a reading that starts in the middle of a file. Returns a check of each record in turn: whether it is an old one
 * written again, or goes on from one that wasn't read, as after a rewind.
 */
export function unreadTies(): (ties: Ties) => boolean {
  const read = new Set<string>();
  let began: string | null = null;
  return ({ id, time, parent }) => {
    if (typeof id !== 'string' || read.has(id)) return false;
    began ??= time;
    if (read.add(id).size <= FIRST_RECORDS) return false;
    const isOld = time !== null && began !== null && time <= began;
    return isOld || (parent !== undefined && !read.has(String(parent)));
  };
}
