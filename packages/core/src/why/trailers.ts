import { type CheckpointedSession, type CommitMessage, type Context, findRows, type Row } from '../ports/index.ts';
import { compareText } from '../text/index.ts';

const SESSION_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\bses_\w{20,}/gi;
/** A squash merge leaves its commits' trailers in the middle of its message, and `git merge --squash` indents them. */
const CHECKPOINT = /^[ \t]*Entire-Checkpoint:[ \t]*([\da-f]{12}|[\dA-Z]{26})[ \t\r]*$/gm;
/** Where a transcript is missing, the steps that are stored reach its commit only if the last is this close to it. */
const NEAR_MS = 10 * 60_000;
const SESSIONS_SEARCHED = 12;

/** The last step before a commit, of the session that its trailers name: by its id, or by its checkpoint. */
export async function trailerStep(
  ctx: Context,
  { commit, body, trailers }: CommitMessage,
  paths: readonly string[],
): Promise<Row<'trace'> | null> {
  const text = [body, ...trailers.map(({ key, value }) => `${key}: ${value}`)].join('\n');
  const checkpoints = [...new Set([...text.matchAll(CHECKPOINT)].map(([, id = '']) => id))];
  const saved = checkpoints.length > 0 ? await checkpointStep(ctx, checkpoints, paths) : null;
  const ids = trailers.flatMap(({ value }) => value.match(SESSION_ID) ?? []);
  return saved ?? (ids.length > 0 ? lastStep(ctx, ids, commit.committedAt) : null);
}

async function checkpointStep(ctx: Context, ids: string[], paths: readonly string[]): Promise<Row<'trace'> | null> {
  const all = (await ctx.workspace?.checkpointedSessions(ids)) ?? [];
  const touching = all.filter((session) => session.paths.some((path) => paths.includes(path)));
  // Of several squashed commits, only one that changed the file says anything of it.
  const sessions = touching.length > 0 || ids.length > 1 ? touching : all;
  const latest = sessions.sort((a, b) => compareText(b.savedAt, a.savedAt)).slice(0, SESSIONS_SEARCHED);
  const steps = await Promise.all(latest.map((session) => stepAtCheckpoint(ctx, session)));
  // Entire saves every session that is open, so the one that was at work last is the likeliest.
  return steps.flatMap((step) => step ?? []).sort((a, b) => compareText(b.timestamp, a.timestamp))[0] ?? null;
}

async function stepAtCheckpoint(ctx: Context, session: CheckpointedSession): Promise<Row<'trace'> | null> {
  const step = await lastStep(ctx, [session.sessionId], session.savedAt);
  return step && (session.hasTranscript || Date.parse(session.savedAt) - Date.parse(step.timestamp) < NEAR_MS)
    ? step
    : null;
}

async function lastStep({ store }: Context, sessions: string[], time: string): Promise<Row<'trace'> | null> {
  const where = { session_id: { in: sessions }, timestamp: { lte: time } };
  return (await findRows(store, { from: 'trace', where, order: ['timestamp'], descending: true, limit: 1 }))[0] ?? null;
}
