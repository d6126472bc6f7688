import type { Hop } from '@throughline/core/lineage';
import { type Contribution, type Why, why } from '@throughline/core/lines';
import { traceById } from './batches.ts';
import { LineMatchEnum } from './blame.ts';
import { builder } from './builder.ts';
import { CommitType } from './commit.ts';
import { LinkBasisEnum } from './enums.ts';
import { oneAtATime } from './one-at-a-time.ts';

const HopType = builder.objectRef<Hop>('Hop').implement({
  description: 'One link of a chain, with the evidence that holds for this chain.',
  fields: (t) => ({
    link: t.expose('link', { type: 'Link', description: 'The link, which may have other evidence too.' }),
    basis: t.field({ type: LinkBasisEnum, description: 'The kind of evidence.', resolve: (hop) => hop.claim.basis }),
    evidence: t.string({ description: 'What a person can check.', resolve: (hop) => hop.claim.evidence }),
  }),
});

const ContributionType = builder.objectRef<Contribution>('Contribution').implement({
  description: "One turn's share of a file as it stands.",
  fields: (t) => ({
    revision: t.expose('revision', { type: 'Revision', description: "The turn's change that wrote the most lines." }),
    lines: t.exposeInt('lines', { description: 'How many lines the turn wrote.' }),
    prompt: t.exposeString('prompt', { nullable: true, description: 'What was asked.' }),
  }),
});

const WhyType = builder.objectRef<Why>('Why').implement({
  description: 'Why a line or a file exists.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'The normalised path.' }),
    line: t.exposeInt('line', { nullable: true, description: 'The line. Null for a whole file.' }),
    revision: t.expose('revision', {
      type: 'Revision',
      nullable: true,
      description: 'The change that wrote the line, or most of the file. Null means no evidence.',
    }),
    match: t.expose('match', { type: LineMatchEnum, nullable: true, description: 'For a line that has a revision.' }),
    commit: t.expose('commit', { type: CommitType, nullable: true, description: 'Null where it is not committed.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that made the change.',
      resolve: ({ trace }, _, request) => request.loadOptional(traceById, trace?.id ?? null),
    }),
    reasoningTrace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step whose words explain it: the same one, else the nearest earlier one of its turn.',
      resolve: ({ reasoningTrace }, _, request) => request.loadOptional(traceById, reasoningTrace?.id ?? null),
    }),
    request: t.exposeString('request', {
      nullable: true,
      description: "The person's request, where the step's own prompt is a follow-up or a brief to a subagent.",
    }),
    chain: t.field({
      type: ['Artifact'],
      description: "From a requirement or request down to the file. For a line, other turns' prompts are left out.",
      resolve: ({ lineage }) => lineage.chain,
    }),
    hops: t.field({
      type: [HopType],
      description: 'Each joins the artifact at its place in `chain` to the next.',
      resolve: ({ lineage }) => lineage.hops,
    }),
    chainTruncated: t.boolean({
      description: 'Whether the chain goes further up.',
      resolve: (w) => w.lineage.truncated,
    }),
    requirements: t.field({
      type: ['Artifact'],
      description: 'Every requirement that it serves.',
      resolve: ({ lineage }) => lineage.requirements,
    }),
    lineCount: t.exposeInt('lineCount', {
      nullable: true,
      description: "The file's lines. Null where it can't be read.",
    }),
    contributions: t.expose('contributions', {
      type: [ContributionType],
      description: 'For a whole file, who wrote how much of it, largest first.',
    }),
  }),
});

builder.queryField('why', (t) =>
  t.field({
    type: WhyType,
    description: 'Why a file exists, or with `line` one line of it. A line needs a checkout.',
    args: { path: t.arg.string({ required: true }), line: t.arg.int() },
    resolve: (_, { path, line }, request) => oneAtATime(request, () => why(request.ctx, path, line ?? null)),
  }),
);
