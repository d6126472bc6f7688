import { ThroughlineError } from '../errors/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { ARTIFACT_TYPES, type ArtifactRow, type ArtifactType } from '../records/index.ts';
import { ownTestCheck } from './own-tests.ts';
import { type Reached, reachOf } from './reach.ts';
import { isBuilt } from './stale.ts';

export interface RequirementCoverage {
  requirement: ArtifactRow;
  designs: Reached[];
  code: Reached[];
  tests: Reached[];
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
}

export interface Coverage {
  totals: CoverageTotals;
  /** In document order. */
  requirements: RequirementCoverage[];
  /** Files that an agent wrote and that serve no requirement. */
  unserved: ArtifactRow[];
}

/** Judged by the counts, since `percent` is rounded. Without requirements only a target of 0 is met. */
export function meetsTarget({ covered, requirements }: CoverageTotals, percent: number): boolean {
  return percent === 0 || (requirements > 0 && covered * 100 >= percent * requirements);
}

/** For each requirement, whether it has a design, code and a test. `epicId` keeps to one feature. */
export async function coverage(
  ctx: Context,
  { epicId }: { epicId?: string | null | undefined } = {},
): Promise<Coverage> {
  const [all, written] = await Promise.all([
    findAll(ctx.store, { from: 'artifact', where: { type: 'requirement', current: true }, order: ['position'] }),
    findAll(ctx.store, {
      from: 'artifact',
      where: {
        type: { in: ARTIFACT_TYPES.filter(isBuilt) },
        current: true,
        touched_at: { not: null },
        epic_ids: epicId ?? undefined,
      },
      order: ['position'],
    }),
  ]);
  const reaches = await reachOf(ctx, all);
  const served = new Set(reaches.flatMap(({ reached }) => reached.map(({ artifact }) => artifact.id)));
  const reaching = all.map((requirement, i) => ({ requirement, reached: reaches[i]?.reached ?? [] }));
  const isOwnTest = ownTestCheck(reaching);
  const requirements = reaching
    .map(({ requirement, reached }) =>
      rowOf(
        requirement,
        reached.filter((each) => each.artifact.type !== 'test' || isOwnTest(requirement, each)),
      ),
    )
    .filter(({ requirement }) => !epicId || requirement.epic_ids.includes(epicId));
  if (epicId && all.length > 0 && requirements.length === 0) {
    const known = [...new Set(all.flatMap((each) => each.epic_ids))].slice(0, 20).join(', ');
    const cure = known
      ? `Choose from: ${known}.`
      : 'These requirements lie in no feature folder, so leave the epic out.';
    throw new ThroughlineError('NOT_FOUND', `The epic ${JSON.stringify(epicId)} has no requirements. ${cure}`);
  }
  return { totals: totalsOf(requirements), requirements, unserved: written.filter(({ id }) => !served.has(id)) };
}

function rowOf(requirement: ArtifactRow, reached: readonly Reached[]): RequirementCoverage {
  const of = (...types: ArtifactType[]): Reached[] => reached.filter(({ artifact }) => types.includes(artifact.type));
  const [designs, code, tests] = [of('design'), of('code', 'config', 'contract'), of('test')];
  const covered = code.length > 0 && tests.length > 0;
  return { requirement, designs, code, tests, covered, stale: reached.some(({ stale }) => stale) };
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
  };
}
