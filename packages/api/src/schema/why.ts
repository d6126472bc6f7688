import { partTitle } from '@throughline/core/goals';
import type { Hop } from '@throughline/core/lineage';
import {
  type Contribution,
  type LineVersion,
  lineHistory,
  MAX_VERSIONS,
  tasksOf,
  type Why,
  why,
} from '@throughline/core/why';
import { AttestedShareType } from './attestation.ts';
import { traceById } from './batches.ts';
import { LineMatchEnum } from './blame.ts';
import { builder } from './builder.ts';
import { CommitType } from './commit.ts';
import { LinkBasisEnum } from './enums.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { OriginNoteType } from './origins.ts';
import { GradeEnum, ReasonType } from './reason.ts';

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
    goal: t.expose('goal', { type: 'Goal', nullable: true, description: 'What the turn was for.' }),
  }),
});

const WhyType = builder.objectRef<Why>('Why').implement({
  description: 'Why a line, a range or a file exists.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'The normalised path.' }),
    line: t.exposeInt('line', { nullable: true, description: 'The line. Null for a whole file.' }),
    endLine: t.exposeInt('endLine', { nullable: true, description: 'For a range, its last line.' }),
    at: t.expose('at', { type: CommitType, nullable: true, description: 'The commit whose file was asked about.' }),
    goal: t.expose('goal', {
      type: 'Goal',
      nullable: true,
      description: 'What the work was for: that of `revision`, or else of `witness`.',
    }),
    goalPart: t.string({
      nullable: true,
      description: "Where the goal worked on several branches, the title of this one's part.",
      resolve: (why) => why.goal && partTitle(why.goal, tasksOf(why)),
    }),
    reasons: t.expose('reasons', { type: [ReasonType], description: 'The passages that say why, best first.' }),
    grade: t.expose('grade', { type: GradeEnum, description: 'How sure the answer is.' }),
    attestations: t.expose('attestations', {
      type: [AttestedShareType],
      description: 'What other tools say of the lines that no recorded edit holds, largest first.',
    }),
    origins: t.expose('origins', {
      type: [OriginNoteType],
      description: "Whose account it is, where not this machine's, and who disputes it.",
    }),
    witness: t.field({
      type: 'Trace',
      nullable: true,
      description:
        'Where no edit wrote the line: a step of its attested session, or the one that sent a subagent or made its commit.',
      resolve: ({ witness }, _, request) => request.loadOptional(traceById, witness?.id ?? null),
    }),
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
      description: 'From a requirement or request down to the file. For lines, only their own change counts.',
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
      description: "Every requirement that it serves. For lines, those of their own goal, commit or function's tag.",
      resolve: ({ lineage }) => lineage.requirements,
    }),
    fileLinks: t.field({
      type: ['Artifact'],
      description: 'For lines: the requirements, plans and designs that only their file is linked to.',
      resolve: ({ lineage }) => lineage.fileLinks,
    }),
    lineCount: t.exposeInt('lineCount', {
      nullable: true,
      description: "The file's lines. Null where it can't be read.",
    }),
    contributions: t.expose('contributions', {
      type: [ContributionType],
      description: 'For a range or a whole file, who wrote how much of it, largest first.',
    }),
  }),
});

const LineVersionType = builder.objectRef<LineVersion>('LineVersion').implement({
  description: 'A line as one commit left it.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'The line.' }),
    why: t.expose('why', { type: WhyType, description: 'Where it stood, and why it was so.' }),
  }),
});

const LineHistoryType = builder.objectRef<{ versions: LineVersion[]; truncated: boolean }>('LineHistory').implement({
  description: "A line's versions, through rewordings, renames and moves.",
  fields: (t) => ({
    versions: t.expose('versions', { type: [LineVersionType], description: `Newest first, at most ${MAX_VERSIONS}.` }),
    truncated: t.exposeBoolean('truncated', { description: 'Whether there are earlier ones.' }),
  }),
});

builder.queryFields((t) => ({
  why: t.field({
    type: WhyType,
    description:
      'Why a file exists, or with `line` one line of it, or with `endLine` too a range. A line needs a checkout. ' +
      '`at` names a commit, to ask about the file as it was then.',
    args: { path: t.arg.string({ required: true }), line: t.arg.int(), endLine: t.arg.int(), at: t.arg.string() },
    resolve: (_, question, request) => oneAtATime(request, () => why(request.ctx, question)),
  }),
  lineHistory: t.field({
    type: LineHistoryType,
    description: 'The earlier versions of a line, each with its reason. It needs a checkout.',
    args: { path: t.arg.string({ required: true }), line: t.arg.int({ required: true }), at: t.arg.string() },
    resolve: (_, question, request) => oneAtATime(request, () => lineHistory(request.ctx, question)),
  }),
}));
