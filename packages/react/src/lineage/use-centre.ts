import { graphql } from '../client/graphql.ts';
import { type Answer, useAnswer } from '../client/use-answer.ts';
import type { ThroughlineLocation } from '../location/location.ts';
import { FAN } from './fold.ts';

const NamedQuery = graphql(`
  query NamedArtifact($path: String!, $key: String) { artifact(path: $path, key: $key) { id } }
`);

const StartQuery = graphql(`
  query Start {
    coverage {
      requirements { requirement { id } designs { basis } code { basis } tests { basis } }
    }
    revisions(first: 1) { nodes { id artifact { id parents(first: 1000) { nodes { parent { id type touchedAt } } } } } }
    artifacts(first: 1) { nodes { id } }
  }
`);

/** First how many stages a requirement has reached, then how much it has, up to what fits on a screen. */
function fill({ designs, code, tests }: Record<'designs' | 'code' | 'tests', unknown[]>): number {
  return [designs, code, tests].reduce((sum, { length }) => sum + (length && 100 + Math.min(length, FAN)), 0);
}

/** The id of the graph's centre. Null where the location names nothing that exists, or the store is empty. */
export function useCentre({ artifact, path, key }: ThroughlineLocation): Answer<string | null> {
  const named = useAnswer(NamedQuery, !artifact && path ? { path, key } : null);
  const start = useAnswer(StartQuery, artifact || path ? null : {});
  if (artifact) return { ...named, data: artifact };
  if (path) return { ...named, data: named.data && (named.data.artifact?.id ?? null) };
  if (!start.data) return { ...start, data: undefined };
  const { coverage, revisions, artifacts } = start.data;
  const [fullest] = coverage.requirements.filter((row) => fill(row) > 0).sort((a, b) => fill(b) - fill(a));
  const lastChanged = revisions.nodes[0]?.artifact;
  const latestRequest = lastChanged?.parents.nodes
    .flatMap(({ parent }) => (parent.type === 'REQUEST' ? parent : []))
    .sort((a, b) => (b.touchedAt ?? '').localeCompare(a.touchedAt ?? ''))[0];
  const best =
    fullest?.requirement ?? latestRequest ?? lastChanged ?? coverage.requirements[0]?.requirement ?? artifacts.nodes[0];
  return { ...start, data: best?.id ?? null };
}
