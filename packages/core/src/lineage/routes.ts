import { type ArtifactType, LINK_BASES, type LinkClaim, type LinkRow } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { joinsCodeToTest } from './following.ts';
import { MAX_DEPTH } from './graph.ts';

/** One link of a chain, with the claim that justifies it there. */
export interface Hop {
  link: LinkRow;
  claim: LinkClaim;
}

/** A way up from an artifact, as a list that shares its tail with the routes that it grew from. */
export interface Route {
  top: string;
  topType: ArtifactType | null;
  hop: Hop | null;
  below: Route | null;
  length: number;
  /** The types that it passes through, sorted. */
  stages: readonly ArtifactType[];
  /** The rank of its weakest claim, and of the weakest that is not from code to a test. */
  weakest: number;
  weakestCarrier: number;
  /** The requirement that its claims carry, once one of them has named it. */
  thread: string | null;
}

export interface RouteRules {
  parentsOf(id: string): readonly LinkRow[];
  /** Whether a claim may be used at all. */
  counts(link: LinkRow, claim: LinkClaim): boolean;
}

/** The threads on which a route may cross a link, each with the strongest claim for it. */
type Crossings = (route: Route, link: LinkRow, claims: LinkClaim[]) => [thread: string | null, claim: LinkClaim][];

/** Each link must carry the same requirement, except that from code to its test. A route ends at a requirement. */
export const towardsRequirement: Crossings = (route, link, claims) => {
  if (route.hop && route.topType === 'requirement') return [];
  const crossings = new Map<string | null, LinkClaim>();
  for (const claim of claims) {
    const carried = claim.requirements.filter((id) => route.thread === null || id === route.thread);
    for (const thread of joinsCodeToTest(link) ? [route.thread] : carried) {
      const arrives = link.parent_type !== 'requirement' || thread === link.parent_id;
      if (arrives && !crossings.has(thread)) crossings.set(thread, claim);
    }
  }
  return [...crossings];
};

export const towardsAnyRoot: Crossings = (_route, link, [claim]) =>
  claim && link.parent_type !== 'requirement' ? [[null, claim]] : [];

/** The best route to each artifact above `id`, for each thread and set of stages. No route repeats an artifact. */
export function routesFrom(id: string, rules: RouteRules, crossings: Crossings): Route[] {
  const start: Route = {
    top: id,
    topType: null,
    hop: null,
    below: null,
    length: 0,
    stages: [],
    weakest: 0,
    weakestCarrier: 0,
    thread: null,
  };
  const best = new Map<string, Route>();
  let frontier = [start];
  for (let length = 1; length <= MAX_DEPTH && frontier.length > 0; length++) {
    const level = new Map<string, Route>();
    for (const route of frontier) {
      for (const link of rules.parentsOf(route.top)) {
        if (passes(route, link.parent_id)) continue;
        for (const [thread, claim] of crossings(
          route,
          link,
          link.claims.filter((each) => rules.counts(link, each)),
        )) {
          const next = extended(route, { link, claim }, thread);
          const key = `${next.top} ${thread} ${next.stages.join()}`;
          const rival = best.get(key);
          if (rival && byStrength(rival, next) <= 0) continue;
          best.set(key, next);
          level.set(key, next);
        }
      }
    }
    frontier = [...level.values()];
  }
  return [start, ...best.values()];
}

function extended(below: Route, hop: Hop, thread: string | null): Route {
  const { link, claim } = hop;
  const rank = LINK_BASES.indexOf(claim.basis);
  return {
    top: link.parent_id,
    topType: link.parent_type,
    hop,
    below,
    length: below.length + 1,
    stages: [...new Set([...below.stages, link.child_type, link.parent_type])].sort(),
    weakest: Math.max(below.weakest, rank),
    weakestCarrier: joinsCodeToTest(link) ? below.weakestCarrier : Math.max(below.weakestCarrier, rank),
    thread,
  };
}

export function passes(route: Route, id: string): boolean {
  for (let step: Route | null = route; step; step = step.below) if (step.top === id) return true;
  return false;
}

export function hopsOf(route: Route): Hop[] {
  const hops: Hop[] = [];
  for (let step: Route | null = route; step?.hop; step = step.below) hops.push(step.hop);
  return hops;
}

export function byStrength(a: Route, b: Route): number {
  return a.weakest - b.weakest || a.weakestCarrier - b.weakestCarrier;
}

/** More stages first. Of two ways as long, the one through a design says more than the one through a plan. */
export function byStages(a: Route, b: Route): number {
  return b.stages.length - a.stages.length || Number(b.stages.includes('design')) - Number(a.stages.includes('design'));
}

/** A route from a request, without its step down to the plan that was accepted for it. */
const belowPlan = (route: Route): Route =>
  (route.hop?.link.child_type === 'plan' && route.below?.hop && route.below) || route;

/** A request is no further from a file for having been planned. */
export function byDistance(a: Route, b: Route): number {
  return belowPlan(a).length - belowPlan(b).length;
}

/** The work that came first is where an artifact came from. */
export function byAge(a: Route, b: Route): number {
  return compareText(belowPlan(a).hop?.claim.at ?? '', belowPlan(b).hop?.claim.at ?? '');
}
