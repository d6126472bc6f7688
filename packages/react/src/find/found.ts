import { graphql, type ResultOf } from '../client/graphql.ts';
import type { ThroughlineLocation } from '../location/location.ts';

export const FindQuery = graphql(`
  query Find($text: String!, $kinds: [FoundKind!]) {
    find(text: $text, kinds: $kinds, first: 30) {
      hasMore
      nodes { kind ref title key path line at exact goalId artifact { id type } }
    }
    server { hasCheckout }
  }
`);

export type Found = ResultOf<typeof FindQuery>['find']['nodes'][number];
export type FoundKind = Found['kind'];

/** Short enough for a heading, and unique in the largest histories. */
const READABLE_SHA = 12;

/** The view that tells most about something. */
export function homeOf({ kind, ref, path, line, goalId }: Found, hasCheckout: boolean): ThroughlineLocation {
  if (kind === 'GOAL') return { view: 'goal', goal: ref };
  if (kind === 'TASK') return { view: 'task', task: ref };
  const sha = ref.slice(0, READABLE_SHA);
  if (kind === 'COMMIT')
    return goalId ? { view: 'goal', goal: goalId } : { view: 'review', base: `${sha}^`, head: sha };
  if (kind === 'FILE' && path && hasCheckout) return { view: 'file', path, line: line ?? undefined };
  return { view: 'lineage', artifact: ref };
}
