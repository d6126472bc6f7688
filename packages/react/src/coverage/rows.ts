import { graphql, type ResultOf } from '../client/graphql.ts';
import { ArtifactName } from '../lineage/artifact.ts';

const ReachedFields = graphql(
  `
  fragment ReachedFields on ReachedArtifact { basis evidence stale artifact { ...ArtifactName } }
`,
  [ArtifactName],
);

export const CoverageQuery = graphql(
  `
  query Coverage($epicId: ID) {
    conventions
    coverage(epicId: $epicId) {
      totalCount withDesignCount withCodeCount withTestCount coveredCount staleCount
      states { state count }
      allFeatures { id name }
      features { feature { id name } totalCount states { state count } }
      requirements {
        featureId state stale
        progress { mark evidence }
        uncountedTests { reason test { artifact { ...ArtifactName } } }
        requirement { ...ArtifactName }
        designs { ...ReachedFields }
        code { ...ReachedFields }
        tests { ...ReachedFields }
      }
      unserved { id path }
    }
  }
`,
  [ArtifactName, ReachedFields],
);

export type Matrix = ResultOf<typeof CoverageQuery>['coverage'];
export type Row = Matrix['requirements'][number];
export type Reached = ResultOf<typeof ReachedFields>;

export type Summary = Matrix['features'][number];
export type Counts = Matrix['states'];
export type State = Row['state'];

interface Filter {
  name: string;
  keeps: (row: Row) => boolean;
  /** What to say where it keeps nothing. */
  none: string;
}

/** By their `mode` in the location. */
export const FILTERS = new Map<string, Filter>([
  ['gaps', { name: 'Gaps', keeps: ({ state }) => state !== 'COVERED', none: 'Every requirement has code and a test' }],
  [
    'untested',
    { name: 'No test', keeps: ({ state }) => state === 'UNTESTED', none: 'Every requirement with code has a test' },
  ],
  [
    'unlinked',
    { name: 'Done, unlinked', keeps: ({ state }) => state === 'MARKED_DONE', none: 'All that is marked done has code' },
  ],
  [
    'unstarted',
    { name: 'Not started', keeps: ({ state }) => state === 'NOT_STARTED', none: 'Nothing is known to be unstarted' },
  ],
  ['stale', { name: 'Stale', keeps: ({ stale }) => stale, none: 'No link is stale' }],
]);

/** The features that have any of these rows. Those that people write come before those that tools keep in dot folders. */
export function byFeature(features: Summary[], rows: Row[]): [Summary, Row[]][] {
  const own = new Map(features.map(({ feature }): [string, Row[]] => [feature.id, []]));
  for (const row of rows) own.get(row.featureId)?.push(row);
  const isHidden = ({ feature }: Summary): number => Number(feature.id.startsWith('.'));
  return features
    .toSorted((a, b) => isHidden(a) - isHidden(b))
    .map((summary): [Summary, Row[]] => [summary, own.get(summary.feature.id) ?? []])
    .filter(([, kept]) => kept.length > 0);
}
