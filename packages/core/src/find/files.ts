import type { Match } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';
import { MAX_CANDIDATES, type Source } from './found.ts';
import { distanceOf, EXACT, holdsAll, NEARLY_EXACT, type Sought } from './sought.ts';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

function pathDistance(sought: Sought, path: string): number {
  const ending = `/${sought.text}`;
  if (`/${path}`.endsWith(ending)) return EXACT;
  const dot = path.lastIndexOf('.');
  if (dot > 0 && `/${path.slice(0, dot)}`.endsWith(ending)) return NEARLY_EXACT;
  return distanceOf(sought, nameOf(path));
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
  const matches: { path: string; distance: number }[] = [];
  for (const path of new Set([...recorded, ...tracked])) {
    const folded = path.toLowerCase();
    if (holdsAll(sought, folded)) matches.push({ path, distance: pathDistance(sought, folded) });
  }
  return matches
    .sort((a, b) => a.distance - b.distance || a.path.length - b.path.length || (a.path < b.path ? -1 : 1))
    .slice(0, MAX_CANDIDATES)
    .map((match) => ({
      ...match,
      kind: 'file',
      id: artifactId(match.path),
      title: nameOf(match.path),
      line: sought.line,
    }));
};
