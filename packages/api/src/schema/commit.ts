import { type CommitCredit, commitNamed, creditCommit, introducingCommits } from '@throughline/core/lines';
import type { Commit, Context } from '@throughline/core/ports';
import { type CommitGoal, commitGoals, type Removal, removalsIn } from '@throughline/core/why';
import type { ApiRequest, Batch } from '../request.ts';
import { AttestationType } from './attestation.ts';
import { batched, traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { GradeEnum, ReasonType } from './reason.ts';

async function bodies({ workspace }: Context, shas: readonly string[]): Promise<string[]> {
  const messages = (await workspace?.commitMessages(shas)) ?? [];
  return shas.map((sha) => messages.find(({ commit }) => commit.sha === sha)?.body ?? '');
}

export const commitCredits = batched(creditCommit);
const explanations = batched((ctx, { credit }: Credited) => commitGoals(ctx, credit));
const removals = batched((ctx, { credit }: Credited) => removalsIn(ctx, credit));

/** As a loader's key, it is told by its commit alone. */
interface Credited {
  toJSON(): string;
  credit: CommitCredit;
}

async function withCredit<V>(request: ApiRequest, batch: Batch<Credited, V>, sha: string): Promise<V> {
  return request.load(batch, { toJSON: () => sha, credit: await request.load(commitCredits, sha) });
}

const CommitGoalType = builder.objectRef<CommitGoal>('CommitGoal').implement({
  description: "One goal's part of a commit.",
  fields: (t) => ({
    goal: t.expose('goal', { type: 'Goal', nullable: true, description: 'Null for changes logged outside any turn.' }),
    grade: t.expose('grade', { type: GradeEnum, description: 'How sure it is that the goal is behind the commit.' }),
    reasons: t.expose('reasons', { type: [ReasonType], description: 'Best first.' }),
    lines: t.exposeInt('lines', { description: 'The added lines that it wrote.' }),
  }),
});

const RemovalType = builder.objectRef<Removal>('RemovedLines');

const HistoryCutEnum = lowerCaseEnum<NonNullable<Commit['historyCut']>>(
  'HistoryCut',
  "Why a clone can't look behind a commit.",
  {
    shallow: 'The clone is shallow, and ends at it.',
    missing_object: "The clone lacks an object, so renames can't be followed.",
  },
);

export const CommitType = builder.objectRef<Commit>('Commit').implement({
  description: "A commit in the server's checkout.",
  fields: (t) => ({
    sha: t.exposeString('sha', { description: 'Its full id.' }),
    subject: t.exposeString('subject', { description: 'The first line of its message.' }),
    author: t.exposeString('author', { description: "The author's name." }),
    authoredAt: t.expose('authoredAt', { type: 'DateTime', description: 'When it was first made.' }),
    committedAt: t.expose('committedAt', { type: 'DateTime', description: 'When it was last rebased or amended.' }),
    historyCut: t.expose('historyCut', {
      type: HistoryCutEnum,
      nullable: true,
      description: "Set on a line's commit where the line may come from an earlier one.",
    }),
    revisions: t.field({
      type: ['Revision'],
      description: 'The recorded changes that its diff shows, oldest first. They are found by content.',
      resolve: async ({ sha }, _, request) => (await request.load(commitCredits, sha)).revisions,
    }),
    body: t.string({
      description: 'What follows the subject, without the trailers.',
      resolve: ({ sha }, _, request) => request.load(bodies, sha),
    }),
    parts: t.field({
      type: [CommitGoalType],
      description: 'Its changes by the goals that made them, largest first.',
      resolve: async ({ sha }, _, request) => (await withCredit(request, explanations, sha)).goals,
    }),
    reasons: t.field({
      type: [ReasonType],
      description: 'Those of its largest goal, or its own words where it has none.',
      resolve: async ({ sha }, _, request) => (await withCredit(request, explanations, sha)).reasons,
    }),
    removed: t.field({
      type: [RemovalType],
      description: 'The lines that it took out, and who had written them, for the 20 files that lost the most.',
      resolve: ({ sha }, _, request) => withCredit(request, removals, sha),
    }),
    traces: t.field({
      type: ['Trace'],
      description: 'The steps that made those changes, oldest first.',
      async resolve({ sha }, _, request) {
        const { revisions } = await request.load(commitCredits, sha);
        const ids = new Set(revisions.flatMap((revision) => revision.cot_trace_id ?? []));
        return (await Promise.all([...ids].map((id) => request.load(traceById, id)))).flatMap((trace) => trace ?? []);
      },
    }),
  }),
});

RemovalType.implement({
  description: "Lines that a commit took out, as they stood in the commit's parent.",
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Their file.' }),
    startLine: t.exposeInt('startLine', { description: 'The first of them.' }),
    endLine: t.exposeInt('endLine', { description: 'The last of them.' }),
    text: t.exposeString('text', { description: 'The text of the first.' }),
    commit: t.expose('commit', { type: CommitType, nullable: true, description: 'The commit that had brought them.' }),
    revision: t.expose('revision', {
      type: 'Revision',
      nullable: true,
      description: 'The edit that had written them.',
    }),
    attestation: t.expose('attestation', {
      type: AttestationType,
      nullable: true,
      description: "Where there is none, another tool's word on who had.",
    }),
    goal: t.expose('goal', { type: 'Goal', nullable: true, description: 'What they had been written for.' }),
  }),
});

builder.queryField('commit', (t) =>
  t.field({
    type: CommitType,
    nullable: true,
    description: 'A commit by its id or any other git name. Null where the checkout has none such.',
    args: { ref: t.arg.string({ required: true }) },
    resolve: (_, { ref }, request) => oneAtATime(request, () => commitNamed(request.ctx, ref)),
  }),
);

builder.objectField('Revision', 'commit', (t) =>
  t.field({
    type: CommitType,
    nullable: true,
    description: 'The first commit of HEAD that shows this change. Null where none does, or there is no checkout.',
    resolve: (revision, _, request) => request.load(introducingCommits, revision),
  }),
);
