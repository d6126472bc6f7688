import { CONVENTION_LABELS } from '@throughline/core/conventions';
import { type ScanReport, scanReport } from '@throughline/core/coverage';
import type { Problem, ProblemKind } from '@throughline/core/linking';
import { builder, lowerCaseEnum } from './builder.ts';

const ProblemKindEnum = lowerCaseEnum<ProblemKind>('ScanProblemKind', 'Why a mention gave no certain link.', {
  unknown_id: 'No document in reach defines the id.',
  ambiguous_id: 'Several features define the id, and nothing says which is meant.',
  duplicate_id: 'The id is defined a second time.',
  outdated_id: 'The id cites another revision. It is linked all the same.',
  missing_path: 'The path matches no file.',
  ambiguous_path: 'The path matches several files.',
});

export const ProblemType = builder.objectRef<Problem>('ScanProblem').implement({
  description: 'An id or path that a scan could not resolve.',
  fields: (t) => ({
    kind: t.expose('kind', { type: ProblemKindEnum, description: 'What is wrong.' }),
    path: t.exposeString('path', { description: 'The file that mentions it.' }),
    line: t.exposeInt('line', { description: 'Its first mention there.' }),
    text: t.exposeString('text', { description: 'The id or path as written.' }),
    candidates: t.exposeStringList('candidates', { description: 'Up to five things that it might mean.' }),
  }),
});

const ScanReportType = builder.objectRef<ScanReport>('ScanReport').implement({
  description: 'What the scans of this checkout have found.',
  fields: (t) => ({
    documentCount: t.exposeInt('documents', { description: 'Requirement, design and plan documents.' }),
    requirementCount: t.exposeInt('requirements', { description: 'Requirements in them.' }),
    conventions: t.exposeStringList('conventions', { description: 'The conventions that they follow.' }),
    problems: t.expose('problems', { type: [ProblemType], description: 'By file and line.' }),
  }),
});

builder.queryField('scanReport', (t) =>
  t.field({
    type: ScanReportType,
    description: 'What scanning found, and what it could not resolve.',
    resolve: (_, __, { ctx }) => scanReport(ctx),
  }),
);

builder.queryField('conventions', (t) =>
  t.stringList({
    description: 'The ways of writing requirements and plans that a scan reads, besides plain Markdown.',
    resolve: () => [...CONVENTION_LABELS],
  }),
);
