import type { Context } from '../ports/index.ts';
import type { ArtifactRow, ArtifactType } from '../records/index.ts';
import { type Feature, featuresCalled, featuresOf } from './features.ts';
import { ownTestCheck, type UncountedTest } from './own-tests.ts';
import type { Progress } from './progress.ts';
import type { Reached } from './reach.ts';
import { COVERAGE_STATES, type CoverageState, stateOf } from './states.ts';
import { survey } from './survey.ts';

export interface RequirementCoverage {
  requirement: ArtifactRow;
  feature: Feature;
  state: CoverageState;
  progress: Progress | null;
  designs: Reached[];
  code: Reached[];
  tests: Reached[];
  uncountedTests: UncountedTest[];
  /** It has code and a test. A design is welcome, but many repositories write none. */
  covered: boolean;
  stale: boolean;
}

export interface CoverageTotals {
  requirements: number;
  withDesign: number;
  withCode: number;
  withTest: number;
  covered: number;
  stale: number;
  /** From 0 to 100. Null where there are no requirements. */
  percent: number | null;
  states: Record<CoverageState, number>;
}

export interface FeatureCoverage extends Feature {
  totals: CoverageTotals;
}

export interface Coverage {
  totals: CoverageTotals;
  features: FeatureCoverage[];
  /** Every feature, whichever was asked for. */
  allFeatures: Feature[];
  /** In document order. */
  requirements: RequirementCoverage[];
  /** Files that an agent wrote and that serve no requirement. */
  unserved: ArtifactRow[];
}

const CODE: readonly ArtifactType[] = ['code', 'config', 'contract'];

/** Judged by the counts, since `percent` is rounded. Without requirements only a target of 0 is met. */
export function meetsTarget({ covered, requirements }: CoverageTotals, percent: number): boolean {
  return percent === 0 || (requirements > 0 && covered * 100 >= percent * requirements);
}

/** For each requirement, whether it has a design, code and a test. `epicId` keeps to one feature. */
export async function coverage(
  ctx: Context,
  { epicId }: { epicId?: string | null | undefined } = {},
): Promise<Coverage> {
  const { requirements: all, reaches, progresses, written } = await survey(ctx);
  const featureAt = featuresOf(all);
  const allFeatures = [...new Set(featureAt)];
  const chosen = epicId ? featuresCalled(allFeatures, epicId) : allFeatures;
  const reaching = all.map((requirement, i) => ({
    requirement,
    feature: featureAt[i] as Feature,
    reached: reaches.get(requirement.id)?.reached ?? [],
  }));
  const served = new Set<string>();
  for (const { reached } of reaching) for (const { artifact } of reached) served.add(artifact.id);
  const epic = epicId && (chosen[0]?.id ?? epicId);
  const whyUncounted = ownTestCheck(reaching);
  const built = new Set(
    reaching.filter(({ reached }) => ofTypes(reached, CODE).length > 0).map(({ feature }) => feature),
  );

  const rows = new Map(chosen.map((feature): [Feature, RequirementCoverage[]] => [feature, []]));
  const requirements = reaching
    .filter(({ feature }) => rows.has(feature))
    .map(({ requirement, feature, reached }): RequirementCoverage => {
      const uncountedTests = ofTypes(reached, ['test']).flatMap((test) => {
        const reason = whyUncounted(requirement, test);
        return reason === null ? [] : [{ test, reason }];
      });
      const uncounted = new Set(uncountedTests.map(({ test }) => test));
      const own = reached.filter((each) => !uncounted.has(each));
      const [designs, code, tests] = [ofTypes(own, ['design']), ofTypes(own, CODE), ofTypes(own, ['test'])];
      const progress = progresses.get(requirement.id) ?? null;
      const state = stateOf({
        hasCode: code.length > 0,
        hasTest: tests.length > 0,
        progress,
        featureHasCode: built.has(feature),
      });
      const stale = own.some((each) => each.stale);
      return {
        requirement,
        feature,
        state,
        progress,
        designs,
        code,
        tests,
        uncountedTests,
        covered: state === 'covered',
        stale,
      };
    });
  for (const row of requirements) rows.get(row.feature)?.push(row);
  return {
    totals: totalsOf(requirements),
    features: [...rows].map(([feature, own]) => ({ ...feature, totals: totalsOf(own) })),
    allFeatures,
    requirements,
    unserved: written.filter(({ id, epic_ids }) => !served.has(id) && (!epic || epic_ids.includes(epic))),
  };
}

function ofTypes(reached: readonly Reached[], types: readonly ArtifactType[]): Reached[] {
  return reached.filter(({ artifact }) => types.includes(artifact.type));
}

function totalsOf(rows: readonly RequirementCoverage[]): CoverageTotals {
  const count = (test: (row: RequirementCoverage) => boolean): number => rows.filter(test).length;
  const covered = count((row) => row.covered);
  return {
    requirements: rows.length,
    withDesign: count((row) => row.designs.length > 0),
    withCode: count((row) => row.code.length > 0),
    withTest: count((row) => row.tests.length > 0),
    covered,
    stale: count((row) => row.stale),
    // Rounded down, so that a gate never passes on rounding.
    percent: rows.length === 0 ? null : Math.floor((covered * 1000) / rows.length) / 10,
    states: Object.fromEntries(
      COVERAGE_STATES.map((state) => [state, count((row) => row.state === state)]),
    ) as CoverageTotals['states'],
  };
}
