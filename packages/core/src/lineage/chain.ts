import { issueUrl } from '../citations/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import { type ArtifactRow, turnSource } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { Ancestry } from './ancestry.ts';
import { MAX_DEPTH } from './graph.ts';
import {
  byAge,
  byDistance,
  byStages,
  byStrength,
  type Hop,
  hopsOf,
  passes,
  type Route,
  type RouteRules,
  routesFrom,
  towardsAnyRoot,
  towardsRequirement,
} from './routes.ts';

export interface Lineage {
  /** The best-evidenced way from a root to the artifact, which comes last. Empty for an unknown artifact. An issue has a `url`. */
  chain: (ArtifactRow & { url?: string | null })[];
  /** `hops[i]` joins `chain[i]` to `chain[i + 1]`. */
  hops: Hop[];
  truncated: boolean;
  /** Every requirement that it serves, in document order. */
  requirements: ArtifactRow[];
}

export interface LineageQuestion {
  id: string;
  /** For one change to the artifact: what other turns were asked says nothing about it, and is left out. */
  turnId?: string | null | undefined;
}

/** Chains and requirements for many artifacts, in one read for each level above them. */
export async function lineagesOf(ctx: Context, questions: readonly LineageQuestion[]): Promise<Lineage[]> {
  const ancestry = await Ancestry.read(
    ctx,
    questions.map(({ id }) => id),
  );
  const searches = questions.map(({ id, turnId }) => {
    const own = turnId ? turnSource(turnId) : null;
    const rules: RouteRules = {
      parentsOf: (child) => ancestry.parentsOf(child),
      counts: (link, { source }) =>
        !own || link.child_id !== id || source === own || !source.startsWith(turnSource('')),
    };
    const routes = requirementRoutes(id, rules);
    return { id, own, rules, routes, served: servedBy(ancestry, routes) };
  });
  return lineagesIn(ctx, ancestry, searches);
}

export function requirementRoutes(id: string, rules: RouteRules): Route[] {
  return routesFrom(id, rules, towardsRequirement).filter(
    (route) => route.topType === 'requirement' && !hopsOf(route).some(({ link }) => link.denied.includes(route.top)),
  );
}

/** One artifact's ways to the requirements that it serves. */
export interface Search {
  id: string;
  /** The source of the claims of the turn that is asked about. */
  own: string | null;
  rules: RouteRules;
  routes: Route[];
  served: string[];
}

/** The best way of each search. One that found no requirement goes on to any root. */
export async function lineagesIn(ctx: Context, ancestry: Ancestry, searches: Search[]): Promise<Lineage[]> {
  const unserved = searches.filter(({ routes }) => routes.length === 0);
  await ancestry.addRequests([...new Set(unserved.flatMap(({ id }) => ancestry.above(id)))]);
  for (const search of unserved) {
    const routes = routesFrom(search.id, search.rules, towardsAnyRoot);
    const ends = routes.filter((route) => route.length === MAX_DEPTH || !goesOn(route, search.rules));
    const requested = ends.filter((route) => route.topType === 'request');
    search.routes = requested.length > 0 ? requested : ends;
  }

  const candidates = searches.map((search) => ({ ...search, routes: waysFromBestRoots(search.routes, search.own) }));
  const requests = candidates.flatMap(({ routes }) => routes.filter(({ topType }) => topType === 'request'));
  const where = { child_id: { in: [...new Set(requests.map(({ top }) => top))] }, current: true };
  const above = requests.length > 0 ? await findAll(ctx.store, { from: 'link', where }) : [];
  const named = candidates.flatMap(({ id, routes, served }) => [
    id,
    ...served,
    ...routes.flatMap(hopsOf).map(({ link }) => link.parent_id),
  ]);
  const artifacts = await getMap(ctx.store, 'artifact', [...named, ...above.map((link) => link.parent_id)]);
  const byPosition = (a: string, b: string): number =>
    compareText(artifacts.get(a)?.position ?? a, artifacts.get(b)?.position ?? b);
  const rows = (ids: string[]): ArtifactRow[] => ids.flatMap((id) => artifacts.get(id) ?? []);

  return candidates.map(({ id, routes, rules, served }) => {
    const [route] = routes.sort(
      (a, b) => byStages(a, b) || byStrength(a, b) || byPosition(a.top, b.top) || a.length - b.length,
    );
    const hops = route ? hopsOf(route).filter(({ link }) => artifacts.has(link.parent_id)) : [];
    const issue = above.find((link) => link.child_id === route?.top && artifacts.get(link.parent_id)?.key);
    if (issue?.claims[0]) hops.unshift({ link: issue, claim: issue.claims[0] });
    const chain = rows([...hops.map(({ link }) => link.parent_id), id]);
    return {
      chain: chain.map((row) => (row.path === null && row.key ? { ...row, url: issueUrl(row.key, ctx) } : row)),
      hops,
      truncated: route?.length === MAX_DEPTH && rules.parentsOf(route.top).length > 0,
      requirements: rows(served.sort(byPosition)),
    };
  });
}

export async function lineageOf(ctx: Context, id: string, turnId: string | null = null): Promise<Lineage> {
  const [lineage] = await lineagesOf(ctx, [{ id, turnId }]);
  return lineage as Lineage;
}

function goesOn(route: Route, rules: RouteRules): boolean {
  return rules
    .parentsOf(route.top)
    .some(
      (link) =>
        link.parent_type !== 'requirement' &&
        !passes(route, link.parent_id) &&
        link.claims.some((claim) => rules.counts(link, claim)),
    );
}

/** Every way from the roots that tie for the best evidence. */
function waysFromBestRoots(routes: Route[], own: string | null): Route[] {
  const ofOwnTurn = (route: Route): number =>
    Number(
      own !== null && hopsOf(route).some(({ link }) => link.sources.includes(own) && link.parent_id === route.top),
    );
  const order = (a: Route, b: Route): number =>
    ofOwnTurn(b) - ofOwnTurn(a) || byStrength(a, b) || (a.topType === 'request' ? byDistance(a, b) || byAge(a, b) : 0);
  const best = routes.reduce<Route | null>((lead, route) => (lead && order(lead, route) <= 0 ? lead : route), null);
  const roots = new Set(routes.filter((route) => best && order(best, route) === 0).map((route) => route.top));
  return routes.filter((route) => roots.has(route.top));
}

/** What serves a criterion also serves the requirement that the criterion belongs to. */
export function servedBy(ancestry: Ancestry, routes: Route[]): string[] {
  const served = new Set(routes.map((route) => route.top));
  for (const id of served)
    for (const link of ancestry.parentsOf(id)) if (link.parent_type === 'requirement') served.add(link.parent_id);
  return [...served];
}
