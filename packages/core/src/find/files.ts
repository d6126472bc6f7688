import { baseName } from '../paths/index.ts';
import type { Match } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';
import { MAX_CANDIDATES, type Source } from './found.ts';
import { distanceOf, EXACT, holdsAll, NEARLY_EXACT, type Sought } from './sought.ts';

function pathDistance(sought: Sought, path: string): number {
  const { text } = sought;
  const isNameUpTo = (end: number) => path.endsWith(text, end) && (path[end - text.length - 1] ?? '/') === '/';
  if (text && isNameUpTo(path.length)) return EXACT;
  const dot = path.lastIndexOf('.');
  return text && dot > 0 && isNameUpTo(dot) ? NEARLY_EXACT : distanceOf(sought, baseName(path));
}

interface PathMatch {
  path: string;
  distance: number;
}

const byMerit = (a: PathMatch, b: PathMatch): number =>
  a.distance - b.distance || a.path.length - b.path.length || (a.path < b.path ? -1 : 1);

/** One letter matches most of a large repository, so only those that could still be among the best are kept and sorted. */
function bestOf(paths: string[], sought: Sought): PathMatch[] {
  let best: PathMatch[] = [];
  let worst: PathMatch | undefined;
  for (const path of paths) {
    const folded = path.toLowerCase();
    if (!holdsAll(sought, folded)) continue;
    const match = { path, distance: pathDistance(sought, folded) };
    if (worst && byMerit(match, worst) > 0) continue;
    if (best.push(match) < 2 * MAX_CANDIDATES) continue;
    best = best.sort(byMerit).slice(0, MAX_CANDIDATES);
    worst = best.at(-1);
  }
  return best.sort(byMerit);
}

/** What git tracks, and what the index holds besides: files that are not added yet, or all where there is no checkout. */
export const findFiles: Source = async ({ store, workspace }, sought) => {
  const holding = (contains: string[]) => {
    const where: Match<'artifact'> = { key: null, path: { not: null }, current: true, label: { contains } };
    return { from: 'artifact', where, order: ['position'], limit: MAX_CANDIDATES } as const;
  };
  const [tracked = [], indexed, named] = await Promise.all([
    workspace?.trackedPaths(),
    store.find([holding(sought.words), holding([`/${sought.text}`])]),
    store.get('artifact', [artifactId(sought.given)]),
  ]);
  const recorded = [...named, ...indexed.flat()].flatMap((row) => (row?.current && row.path) || []);
  return bestOf([...new Set(recorded), ...tracked], sought).map((match) => ({
    ...match,
    kind: 'file',
    id: artifactId(match.path),
    title: baseName(match.path),
    line: sought.line,
  }));
};
