/** `{a,b}` may be repeated and nested, so the number of alternatives is bounded. The rest match nothing. */
const MAX_ALTERNATIVES = 64;

/** Brackets and parentheses make no glob: `app/(shop)/[id]/page.tsx` is a file. */
export function isGlob(entry: string): boolean {
  return /[*?]/.test(entry) || (entry.includes('{') && entry.includes(','));
}

/**
 * Whether a declared path, folder or glob takes in a file. A glob without a slash matches the name in any folder.
 * Any caller of the API can declare a glob, so none becomes a regular expression, which could run away.
 */
export function covers(entry: string, path: string): boolean {
  if (entry === path) return true;
  if (!isGlob(entry)) return path.startsWith(entry.endsWith('/') ? entry : `${entry}/`);
  return alternatives(entry).some((glob) => {
    const whole = glob.endsWith('/') ? `${glob}**` : entry.includes('/') ? glob : `**/${glob}`;
    return fits(whole.split('/'), path.split('/'), '**', (pattern, name) =>
      fits([...pattern], [...name], '*', (wanted, character) => wanted === '?' || wanted === character),
    );
  });
}

function alternatives(glob: string): string[] {
  const done: string[] = [];
  const open = [glob];
  for (let next = open.pop(); next !== undefined && done.length < MAX_ALTERNATIVES; next = open.pop()) {
    const end = next.indexOf('}');
    const start = next.lastIndexOf('{', end);
    if (start < 0 || end < 0) done.push(next);
    else
      for (const choice of next.slice(start + 1, end).split(','))
        open.push(next.slice(0, start) + choice + next.slice(end + 1));
  }
  return done;
}

/** Wildcard matching that only ever backs up to the last wildcard. */
function fits(
  pattern: readonly string[],
  items: readonly string[],
  wildcard: string,
  same: (wanted: string, item: string) => boolean,
): boolean {
  let [p, i, lastWildcard, resume] = [0, 0, -1, 0];
  while (i < items.length) {
    const wanted = pattern[p];
    if (wanted === wildcard) [lastWildcard, resume] = [p++, i];
    else if (wanted !== undefined && same(wanted, items[i] as string)) [p, i] = [p + 1, i + 1];
    else if (lastWildcard < 0) return false;
    else [p, i] = [lastWildcard + 1, ++resume];
  }
  return pattern.slice(p).every((wanted) => wanted === wildcard);
}
