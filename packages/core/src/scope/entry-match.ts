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
  return coveredBy(entry, [path]).length > 0;
}

/** Those of the paths that an entry `covers`. It is parsed once for all of them. */
export function coveredBy(entry: string, paths: readonly string[]): string[] {
  if (!isGlob(entry)) {
    const folder = entry.endsWith('/') ? entry : `${entry}/`;
    return paths.filter((path) => path === entry || path.startsWith(folder));
  }
  const globs = alternatives(entry).map((glob) =>
    matcherOf(glob.endsWith('/') ? `${glob}**` : entry.includes('/') ? glob : `**/${glob}`),
  );
  return paths.filter((path) => path === entry || globs.some((matches) => matches(path)));
}

/** Those of the paths that any of the entries covers. */
export function coveredByAny(entries: Iterable<string>, paths: readonly string[]): Set<string> {
  const covered = new Set<string>();
  for (const entry of entries) for (const path of coveredBy(entry, paths)) covered.add(path);
  return covered;
}

function matcherOf(glob: string): (path: string) => boolean {
  const segments = glob.split('/');
  // Most paths lack one of these, and need not be taken apart.
  const literals = glob.split(/[*?/]+/).sort((a, b) => b.length - a.length);
  return (path) =>
    literals.every((literal) => path.includes(literal)) && fits(segments, path.split('/'), '**', fitsName);
}

function fitsName(pattern: string, name: string): boolean {
  if (pattern === name || pattern === '*') return true;
  // Only `?` tells a character from the two halves of a surrogate pair.
  const [wanted, given] = pattern.includes('?') ? [[...pattern], [...name]] : [pattern, name];
  return fits(wanted, given, '*', (one, character) => one === '?' || one === character);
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
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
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
  while (pattern[p] === wildcard) p++;
  return p >= pattern.length;
}
