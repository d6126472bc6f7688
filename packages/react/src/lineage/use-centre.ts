import { graphql } from '../client/graphql.ts';
import { type Answer, useAnswer } from '../client/use-answer.ts';
import type { ThroughlineLocation } from '../location/location.ts';
import { chooseStart, StartQuery } from './start.ts';

const NamedQuery = graphql(`
  query NamedArtifact($path: String!, $key: String) { artifact(path: $path, key: $key) { id } }
`);

export interface Centre {
  rootId: string;
  selectedId: string;
}

/** Null where the location's path names nothing, or the store is empty. */
export function useCentre(location: ThroughlineLocation): Answer<Centre | null> {
  const given = location.artifact ?? location.path;
  const overview = useAnswer(StartQuery, given ? null : {}, { follow: 'start' });
  const start: ThroughlineLocation | null | undefined = given ? location : overview.data && chooseStart(overview.data);
  const named = useAnswer(NamedQuery, start?.path && !start.artifact ? { path: start.path, key: start.key } : null);
  if (!start) return { ...overview, data: start };

  const rootId = start.artifact ?? named.data?.artifact?.id;
  if (!rootId) return { ...named, data: named.data && null };
  return { ...named, data: { rootId, selectedId: location.selected ?? start.selected ?? rootId } };
}
