import { graphql } from '../client/graphql.ts';
import { type Answer, useAnswer } from '../client/use-answer.ts';
import type { ThroughlineLocation } from '../location/location.ts';

const NamedQuery = graphql(`
  query NamedArtifact($path: String!, $key: String) { artifact(path: $path, key: $key) { id } }
`);

const StartQuery = graphql(`
  query Start {
    requirements: artifacts(filter: { type: REQUIREMENT }, first: 1) { nodes { id } }
    revisions(first: 1) { nodes { id artifact { id chain { id } } } }
    artifacts(first: 1) { nodes { id } }
  }
`);

/** The id of the graph's centre. Null where the location names nothing that exists, or the store is empty. */
export function useCentre({ artifact, path, key }: ThroughlineLocation): Answer<string | null> {
  const named = useAnswer(NamedQuery, !artifact && path ? { path, key } : null);
  const start = useAnswer(StartQuery, artifact || path ? null : {});
  if (artifact) return { ...named, data: artifact };
  if (path) return { ...named, data: named.data && (named.data.artifact?.id ?? null) };
  if (!start.data) return { ...start, data: undefined };
  const { requirements, revisions, artifacts } = start.data;
  const best = requirements.nodes[0] ?? revisions.nodes[0]?.artifact.chain[0] ?? artifacts.nodes[0];
  return { ...start, data: best?.id ?? null };
}
