import { commitNamed, creditCommit, introducingCommits, type Revision } from '@throughline/core/lines';
import type { Commit, Context } from '@throughline/core/ports';
import { traceById } from './batches.ts';
import { builder } from './builder.ts';
import { oneAtATime } from './one-at-a-time.ts';

export async function revisionsByCommit(ctx: Context, shas: readonly string[]): Promise<Revision[][]> {
  const found: Revision[][] = [];
  for (const sha of shas) found.push((await creditCommit(ctx, sha)).revisions);
  return found;
}

export const CommitType = builder.objectRef<Commit>('Commit').implement({
  description: "A commit in the server's checkout.",
  fields: (t) => ({
    sha: t.exposeString('sha', { description: 'Its full id.' }),
    subject: t.exposeString('subject', { description: 'The first line of its message.' }),
    author: t.exposeString('author', { description: "The author's name." }),
    authoredAt: t.expose('authoredAt', { type: 'DateTime', description: 'When it was first made.' }),
    committedAt: t.expose('committedAt', { type: 'DateTime', description: 'When it was last rebased or amended.' }),
    revisions: t.field({
      type: ['Revision'],
      description: 'The recorded changes that its diff shows, oldest first. They are found by content.',
      resolve: ({ sha }, _, request) => request.load(revisionsByCommit, sha),
    }),
    traces: t.field({
      type: ['Trace'],
      description: 'The steps that made those changes, oldest first.',
      async resolve({ sha }, _, request) {
        const revisions = await request.load(revisionsByCommit, sha);
        const ids = new Set(revisions.flatMap((revision) => revision.cot_trace_id ?? []));
        return (await Promise.all([...ids].map((id) => request.load(traceById, id)))).flatMap((trace) => trace ?? []);
      },
    }),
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
