import { type Impact, impact, type Reached } from '@throughline/core/coverage';
import { builder } from './builder.ts';
import { ArtifactTypeEnum, LinkBasisEnum } from './enums.ts';
import { ProblemType } from './scan-report.ts';

export const ReachedType = builder.objectRef<Reached>('ReachedArtifact').implement({
  description: 'An artifact downstream of another, and the last step of the best way there.',
  fields: (t) => ({
    artifact: t.expose('artifact', { type: 'Artifact', description: 'What was reached.' }),
    link: t.expose('link', { type: 'Link', description: 'The link that led to it.' }),
    basis: t.expose('basis', { type: LinkBasisEnum, description: 'The kind of evidence that concerns this way.' }),
    evidence: t.exposeString('evidence', { description: 'That evidence, in words that can be checked.' }),
    stale: t.exposeBoolean('stale', {
      description: 'A requirement on this way changed after the file was last touched or confirmed.',
    }),
  }),
});

const ImpactGroupType = builder.objectRef<Impact['groups'][number]>('ImpactGroup').implement({
  description: 'The artifacts of one type that a change reaches.',
  fields: (t) => ({
    type: t.expose('type', { type: ArtifactTypeEnum, description: 'Their type.' }),
    items: t.expose('items', { type: [ReachedType], description: 'In the order of their paths.' }),
  }),
});

const ImpactType = builder.objectRef<Impact>('Impact').implement({
  description: 'What to check again when a requirement or a file changes.',
  fields: (t) => ({
    root: t.expose('root', { type: 'Artifact', description: 'What changes.' }),
    groups: t.expose('groups', { type: [ImpactGroupType], description: 'From requirements to tests. None is empty.' }),
    totalCount: t.exposeInt('total', { description: 'How many artifacts are reached.' }),
    truncated: t.exposeBoolean('truncated', { description: 'The walk stopped at its depth limit.' }),
    ambiguous: t.expose('ambiguous', {
      type: [ProblemType],
      description: 'Mentions of its id in other files that made no link, since several features use the id.',
    }),
  }),
});

builder.queryField('impact', (t) =>
  t.field({
    type: ImpactType,
    description:
      'Everything downstream of `US-01`, `004-signup/FR-001`, `docs/prd.md#US-01`, a path or an artifact id.',
    args: { target: t.arg.string({ required: true }) },
    resolve: (_, { target }, { ctx }) => impact(ctx, target),
  }),
);
