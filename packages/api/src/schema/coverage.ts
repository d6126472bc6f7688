import { type Coverage, coverage, coverageCsv, type RequirementCoverage } from '@throughline/core/coverage';
import type { Context } from '@throughline/core/ports';
import { builder } from './builder.ts';
import { ReachedType } from './impact.ts';

const RequirementCoverageType = builder.objectRef<RequirementCoverage>('RequirementCoverage').implement({
  description: 'What one requirement has led to, counting the requirements that refine it.',
  fields: (t) => ({
    requirement: t.expose('requirement', { type: 'Artifact', description: 'The requirement.' }),
    designs: t.expose('designs', { type: [ReachedType], description: 'Designs, or sections of them.' }),
    code: t.expose('code', { type: [ReachedType], description: 'Code, configuration and contracts.' }),
    tests: t.expose('tests', { type: [ReachedType], description: 'Tests of the requirement or of its code.' }),
    covered: t.exposeBoolean('covered', { description: 'It has code and a test.' }),
    stale: t.exposeBoolean('stale', {
      description: 'It changed after one of its files was last touched or confirmed.',
    }),
  }),
});

const CoverageType = builder.objectRef<Coverage>('Coverage').implement({
  description: 'Which requirements have a design, code and a test.',
  fields: (t) => {
    const count = (name: Exclude<keyof Coverage['totals'], 'percent'>, description: string) =>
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
    description: 'The coverage of all requirements, or of one feature folder.',
    args: { epicId: t.arg.id() },
    resolve: (_, { epicId }, request) => request.load(coverageByEpic, epicId ?? ''),
  }),
);
