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
      requirements {
        covered stale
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

export function byDocument(rows: Row[]): [string, Row[]][] {
  const documents = new Map<string, Row[]>();
  for (const row of rows) {
    const path = row.requirement.path ?? '';
    if (!documents.get(path)?.push(row)) documents.set(path, [row]);
  }
  // Documents that people write come before those that tools keep in dot folders.
  return [...documents].sort(([a], [b]) => Number(a.startsWith('.')) - Number(b.startsWith('.')));
}
