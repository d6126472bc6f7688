export type Difference = 'none' | 'figures' | 'content';

const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** How two answers differ. New counts, times and cursors take the room of the old ones, so they move nothing. */
export function difference(before: unknown, after: unknown, field = ''): Difference {
  if (before === after) return 'none';
  if (typeof before === 'number' && typeof after === 'number') return 'figures';
  if (typeof before === 'string' && typeof after === 'string')
    return /cursor$/i.test(field) || (TIME.test(before) && TIME.test(after)) ? 'figures' : 'content';
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return 'content';

  const entries = Object.entries(before);
  if (entries.length !== Object.keys(after).length) return 'content';
  let most: Difference = 'none';
  for (const [name, value] of entries) {
    const found = difference(value, (after as Record<string, unknown>)[name], name);
    if (found === 'content') return found;
    if (found === 'figures') most = found;
  }
  return most;
}
