import type { ArtifactRef, ArtifactRow, ArtifactType, LinkBasis, Mark } from '../records/index.ts';
import type { Coverage, CoverageTotals, FeatureCoverage } from './coverage.ts';
import type { Impact } from './impact.ts';
import type { Reached } from './reach.ts';
import type { CoverageState } from './states.ts';

/** An artifact, as `--json` and MCP give it. */
export interface ArtifactReport extends ArtifactRef {
  title: string | null;
  line: number | null;
}

export interface ReachedReport extends ArtifactReport {
  basis: LinkBasis;
  evidence: string;
  stale: boolean;
}

export interface ImpactReport {
  root: ArtifactReport;
  total: number;
  truncated: boolean;
  groups: { type: ArtifactType; items: ReachedReport[] }[];
  ambiguous: { path: string; line: number; text: string }[];
}

export interface CoverageReport {
  totals: CoverageTotals;
  features: FeatureCoverage[];
  requirements: (ArtifactReport &
    Record<'designs' | 'code' | 'tests', ReachedReport[]> &
    Record<'hasDesign' | 'hasCode' | 'hasTest' | 'covered' | 'stale', boolean> & {
      epicId: string | null;
      featureId: string;
      state: CoverageState;
      progress: { mark: Mark; evidence: string } | null;
      uncountedTests: (ReachedReport & { reason: string })[];
    })[];
  unserved: (ArtifactReport & { agentIds: string[] })[];
}

export function artifactReport(artifact: ArtifactRow): ArtifactReport {
  const { id, type, path, key, title, line } = artifact;
  return { id, type, path, key, title, line };
}

function reachedReport({ artifact, basis, evidence, stale }: Reached): ReachedReport {
  return { ...artifactReport(artifact), basis, evidence, stale };
}

export function impactReport({ root, total, truncated, groups, ambiguous }: Impact): ImpactReport {
  return {
    root: artifactReport(root),
    total,
    truncated,
    groups: groups.map(({ type, items }) => ({ type, items: items.map(reachedReport) })),
    ambiguous: ambiguous.map(({ path, line, text }) => ({ path, line, text })),
  };
}

export function coverageReport({ totals, features, requirements, unserved }: Coverage): CoverageReport {
  return {
    totals,
    features,
    requirements: requirements.map(
      ({ requirement, designs, code, tests, covered, stale, feature, state, progress, uncountedTests }) => ({
        ...artifactReport(requirement),
        epicId: requirement.epic_ids[0] ?? null,
        featureId: feature.id,
        state,
        progress: progress && { mark: progress.mark, evidence: progress.evidence },
        hasDesign: designs.length > 0,
        hasCode: code.length > 0,
        hasTest: tests.length > 0,
        covered,
        stale,
        designs: designs.map(reachedReport),
        code: code.map(reachedReport),
        tests: tests.map(reachedReport),
        uncountedTests: uncountedTests.map(({ test, reason }) => ({ ...reachedReport(test), reason })),
      }),
    ),
    unserved: unserved.map((file) => ({ ...artifactReport(file), agentIds: file.agent_ids })),
  };
}
