import { type CheckpointedSession, type CommitMessage, type Context, findRows, type Row } from '../ports/index.ts';
import { callsOf } from '../records/index.ts';
import { compareText } from '../text/index.ts';

const SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\bses_\w{20,}/gi;
/** A squash merge leaves its commits' trailers in the middle of its message, and `git merge --squash` indents them. */
const CHECKPOINT = /^[ \t]*Entire-Checkpoint:[ \t]*([\da-f]{12}|[\dA-Z]{26})[ \t\r]*$/gm;
/** A step this long before a checkpoint may be of other work, or be only the last that this clone has. */
const NEAR_MS = 30 * 60_000;
const SESSIONS_SEARCHED = 12;
const STEPS_SEARCHED = 12;

/** A step of the session that a commit's trailer names. */
export interface Named {
  witness: Row<'trace'>;
  /** Nothing shows that the session had a hand in the commit, so its goal and words are not the commit's. */
  bystander: boolean;
}

/** A trailer names a session by its id, or by its checkpoint. */
export async function namedByTrailer(
  ctx: Context,
  { commit, body, trailers }: CommitMessage,
  paths: readonly string[],
): Promise<Named | null> {
  const text = [commit.subject, body, ...trailers.map(({ key, value }) => `${key}: ${value}`)].join('\n');
  const checkpoints = [...new Set([...text.matchAll(CHECKPOINT)].map(([, id = '']) => id))];
  const all = checkpoints.length > 0 ? ((await ctx.workspace?.checkpointedSessions(checkpoints)) ?? []) : [];
  const touching = all.filter((session) => session.paths.some((path) => paths.includes(path)));
  // Of several squashed commits, only one that changed the file says anything of it.
  const sessions = touching.length > 0 || checkpoints.length > 1 ? touching : all;
  const latest = sessions.sort((a, b) => compareText(b.savedAt, a.savedAt)).slice(0, SESSIONS_SEARCHED);
  const [best] = (await Promise.all(latest.map((session) => partIn(ctx, session, text))))
    .flatMap((named) => named ?? [])
    .sort((a, b) => Number(a.bystander) - Number(b.bystander) || compareText(b.witness.timestamp, a.witness.timestamp));
  if (best) return best;
  const ids = trailers.flatMap(({ value }) => value.match(SESSION_ID) ?? []);
  const [witness] = ids.length > 0 ? await lastSteps(ctx, ids, commit.committedAt, 1) : [];
  return witness ? { witness, bystander: false } : null;
}

/** Entire saves every session that is open, also one that was idle or at work on another branch. */
async function partIn(ctx: Context, session: CheckpointedSession, message: string): Promise<Named | null> {
  const steps = await lastSteps(ctx, [session.sessionId], session.savedAt, STEPS_SEARCHED);
  const near = steps.filter(({ timestamp }) => Date.parse(session.savedAt) - Date.parse(timestamp) < NEAR_MS);
  const [last] = steps;
  if (!last || (near.length === 0 && !session.hasTranscript)) return null;
  const isAtWork = (step: Row<'trace'>): boolean =>
    callsOf(step).length > 0 && (!step.git_branch || !session.branch || step.git_branch === session.branch);
  const witness =
    near.find(({ commits }) => commits.some(({ subject }) => subject && message.includes(subject))) ??
    steps.find(({ files_actual }) => files_actual.some((path) => session.paths.includes(path))) ??
    near.find(isAtWork);
  return { witness: witness ?? last, bystander: !witness };
}

function lastSteps({ store }: Context, sessions: string[], time: string, limit: number): Promise<Row<'trace'>[]> {
  const where = { session_id: { in: sessions }, timestamp: { lte: time } };
  return findRows(store, { from: 'trace', where, order: ['timestamp'], descending: true, limit });
}
