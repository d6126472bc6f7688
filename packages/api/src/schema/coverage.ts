import {
  COVERAGE_STATES,
  type Coverage,
  type CoverageState,
  type CoverageTotals,
  coverage,
  coverageCsv,
  type Feature,
  type FeatureCoverage,
  type Progress,
  type RequirementCoverage,
  type UncountedTest,
} from '@throughline/core/coverage';
import type { Context } from '@throughline/core/ports';
import type { Mark } from '@throughline/core/records';
import { builder, lowerCaseEnum } from './builder.ts';
import { ReachedType } from './impact.ts';

const StateEnum = lowerCaseEnum<CoverageState>('CoverageState', 'Where a requirement stands.', {
  covered: 'Code and a test are linked.',
  untested: 'Code is linked, and no test that counts.',
  marked_done: 'The documents mark it done, but no code is linked. It is probably built.',
  unknown: 'No code is linked, and the documents do not say whether it is built.',
  not_started: 'No code or test is linked, and the documents mark its work as open.',
});

const MarkEnum = lowerCaseEnum<Mark>('ProgressMark', 'How far the documents say that some work has come.', {
  open: 'Nothing is ticked.',
  started: 'Some of it is ticked, or it is in progress.',
  done: 'All of it is ticked, or its status is done.',
});

const ProgressType = builder.objectRef<Progress>('RequirementProgress').implement({
  description: 'What the documents claim of the work on a requirement.',
  fields: (t) => ({
    mark: t.expose('mark', { type: MarkEnum, description: 'The claim.' }),
    evidence: t.exposeString('evidence', { description: 'The boxes or the status behind it.' }),
  }),
});

const UncountedTestType = builder.objectRef<UncountedTest>('UncountedTest').implement({
  description: 'A test that the graph shows under a requirement, and that is not taken for a test of it.',
  fields: (t) => ({
    test: t.expose('test', { type: ReachedType, description: 'The test, and how it was reached.' }),
    reason: t.exposeString('reason', { description: 'Why it does not count.' }),
  }),
});

const StateCountType = builder.objectRef<{ state: CoverageState; count: number }>('CoverageStateCount').implement({
  description: 'How many requirements are in one state.',
  fields: (t) => ({
    state: t.expose('state', { type: StateEnum, description: 'The state.' }),
    count: t.exposeInt('count', { description: 'How many are in it.' }),
  }),
});

const stateCounts = ({ totals }: { totals: CoverageTotals }) =>
  COVERAGE_STATES.map((state) => ({ state, count: totals.states[state] }));

const FeatureType = builder.objectRef<Feature>('Feature').implement({
  description: "A feature's folder, else a document of requirements or one topic of it.",
  fields: (t) => ({
    id: t.exposeID('id', { description: 'What `coverage` takes as `epicId`.' }),
    name: t.exposeString('name', { description: 'The folder, the path, or the prefix of its ids.' }),
  }),
});

const FeatureCoverageType = builder.objectRef<FeatureCoverage>('FeatureCoverage').implement({
  description: "The sums of one feature's requirements.",
  fields: (t) => ({
    feature: t.field({ type: FeatureType, description: 'The feature.', resolve: (feature) => feature }),
    totalCount: t.int({ description: 'How many requirements it has.', resolve: ({ totals }) => totals.requirements }),
    staleCount: t.int({ description: 'How many have a stale file.', resolve: ({ totals }) => totals.stale }),
    states: t.field({ type: [StateCountType], description: 'A count for every state.', resolve: stateCounts }),
  }),
});

const RequirementCoverageType = builder.objectRef<RequirementCoverage>('RequirementCoverage').implement({
  description: 'What one requirement has led to, counting the requirements that refine it.',
  fields: (t) => ({
    requirement: t.expose('requirement', { type: 'Artifact', description: 'The requirement.' }),
    featureId: t.id({ description: 'The feature that it is summed up in.', resolve: ({ feature }) => feature.id }),
    state: t.expose('state', { type: StateEnum, description: 'Where it stands.' }),
    progress: t.expose('progress', {
      type: ProgressType,
      nullable: true,
      description: 'Null where the documents have no box or status for it.',
    }),
    designs: t.expose('designs', { type: [ReachedType], description: 'Designs, or sections of them.' }),
    code: t.expose('code', { type: [ReachedType], description: 'Code, configuration and contracts.' }),
    tests: t.expose('tests', { type: [ReachedType], description: 'Tests of the requirement or of its code.' }),
    uncountedTests: t.expose('uncountedTests', {
      type: [UncountedTestType],
      description: 'Tests of its code that are left out of `tests`.',
    }),
    covered: t.exposeBoolean('covered', { description: 'It has code and a test.' }),
    stale: t.exposeBoolean('stale', {
      description: 'It changed after one of its files was last touched or confirmed.',
    }),
  }),
});

const CoverageType = builder.objectRef<Coverage>('Coverage').implement({
  description: 'Which requirements have a design, code and a test.',
  fields: (t) => {
    const count = (name: Exclude<keyof CoverageTotals, 'percent' | 'states'>, description: string) =>
      t.int({ description, resolve: ({ totals }) => totals[name] });
    return {
      totalCount: count('requirements', 'How many requirements there are.'),
      withDesignCount: count('withDesign', 'How many have a design.'),
      withCodeCount: count('withCode', 'How many have code.'),
      withTestCount: count('withTest', 'How many have a test.'),
      coveredCount: count('covered', 'How many have code and a test.'),
      staleCount: count('stale', 'How many have a stale file.'),
      percent: t.float({
        nullable: true,
        description: 'The covered share, from 0 to 100. Null where there are no requirements.',
        resolve: ({ totals }) => totals.percent,
      }),
      states: t.field({ type: [StateCountType], description: 'A count for every state.', resolve: stateCounts }),
      features: t.expose('features', { type: [FeatureCoverageType], description: 'A summary of each feature.' }),
      allFeatures: t.expose('allFeatures', {
        type: [FeatureType],
        description: 'Every feature, whatever `epicId` is.',
      }),
      requirements: t.expose('requirements', { type: [RequirementCoverageType], description: 'In document order.' }),
      unserved: t.expose('unserved', {
        type: ['Artifact'],
        description: 'Files that an agent wrote and that serve no requirement.',
      }),
      csv: t.string({
        description: 'A traceability matrix that is safe to open in a spreadsheet.',
        resolve: coverageCsv,
      }),
    };
  },
});

/** Through a loader, so that aliases in one operation share the walk. */
function coverageByEpic(ctx: Context, epicIds: readonly string[]): Promise<Coverage[]> {
  return Promise.all(epicIds.map((epicId) => coverage(ctx, { epicId: epicId || null })));
}

builder.queryField('coverage', (t) =>
  t.field({
    type: CoverageType,
    description: 'The coverage of all requirements, or of one feature.',
    args: { epicId: t.arg.id() },
    resolve: (_, { epicId }, request) => request.load(coverageByEpic, epicId ?? ''),
  }),
);
