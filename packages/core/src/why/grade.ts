import type { Claim } from '../attestations/index.ts';
import { ranCommit } from '../goals/index.ts';
import { type CommitMessage, type Context, findRows, type Row } from '../ports/index.ts';
import { attestedStep } from './attested.ts';
import { delegationOf } from './delegation.ts';
import { namedByTrailer } from './trailers.ts';

/** How sure an answer is, strongest first. Only the first three have a revision. */
export const GRADES = ['written', 'moved', 'repeated', 'attested', 'delegated', 'committed_in', 'unknown'] as const;
export type Grade = (typeof GRADES)[number];

/** What is known of lines that no recorded edit holds. */
export interface Testimony {
  grade: Grade;
  /** The step that sent the subagent or made the commit, or one of the session that is attested. */
  witness: Row<'trace'> | null;
  brief?: string;
  /** The witness's goal and words say nothing of the lines. */
  bystander?: boolean;
}

export const NO_TESTIMONY: Testimony = { grade: 'unknown', witness: null };

/** A command may wait this long for a person's approval. */
const WAIT_MS = 30 * 60_000;
/** Git drops the fraction of a second, and a step's time may be taken just after its command began. */
const SLACK_MS = 2_000;
const STEPS_SEARCHED = 12;

/** The best evidence short of an edit, for lines of `paths` that a commit holds. With no commit, they are new on the disk. */
export async function testimonyOn(
  ctx: Context,
  paths: readonly string[],
  message: CommitMessage | null,
  claim: Claim = null,
): Promise<Testimony> {
  if (claim && claim !== 'person')
    return {
      grade: 'attested',
      witness: await attestedStep(ctx, claim, paths, message?.commit.committedAt ?? ctx.now()),
    };
  const committer = message && (await committingStep(ctx, message));
  const made = committer
    ? { witness: committer, bystander: false }
    : message && (await namedByTrailer(ctx, message, paths));
  const time = message?.commit.authoredAt ?? ctx.now();
  const delegation = claim
    ? null
    : await delegationOf(ctx, paths, time, made?.bystander ? null : made?.witness.session_id);
  if (delegation) return { grade: 'delegated', ...delegation };
  return made ? { grade: 'committed_in', ...made } : NO_TESTIMONY;
}

/** A rebase or an amend keeps the time at which a commit was first made, so that and its subject find its step. */
async function committingStep({ store }: Context, { commit }: CommitMessage): Promise<Row<'trace'> | null> {
  const made = Date.parse(commit.authoredAt);
  const around = (from: number, to: number): { gte: string; lte: string } => ({
    gte: new Date(made + from).toISOString(),
    lte: new Date(made + to).toISOString(),
  });
  const steps = await findRows(store, {
    from: 'trace',
    where: { timestamp: around(-WAIT_MS, SLACK_MS) },
    order: ['timestamp'],
    descending: true,
    limit: STEPS_SEARCHED,
  });
  const named = steps.find(({ commits }) =>
    commits.some(({ sha, subject }) => subject === commit.subject || (sha && commit.sha.startsWith(sha))),
  );
  if (named) return named;
  // An older record keeps only that it ran `git commit`. That counts if its thread was still waiting for the command.
  const running = steps.find(
    (step, i) =>
      step.commits.length === 0 &&
      ranCommit(step) &&
      !steps.slice(0, i).some((later) => later.parent_trace_id === step.id),
  );
  if (!running) return null;
  const where = { parent_trace_id: running.id, timestamp: around(0, WAIT_MS) };
  return (await findRows(store, { from: 'trace', where, limit: 1 })).length > 0 ? running : null;
}
