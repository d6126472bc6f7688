import { type Commit, type CommitMessage, type Context, getMap } from '../ports/index.ts';
import type { GoalRow, RevisionRecord } from '../records/index.ts';
import type { Reason } from './reason.ts';
import { type ReasonOptions, reasonsFor, type Subject } from './reasons.ts';
import type { Clue } from './topic.ts';

const MAX_TURNS = 3;
const MAX_COMMITS = 4;

/** Some lines, and the edit that wrote them. */
export interface Share {
  revision: RevisionRecord;
  lines: number;
}

export function turnOf(revision: RevisionRecord): string {
  return revision.turn_id ?? revision.cot_trace_id ?? revision.id;
}

/** One share for each turn, largest first, with the revision that wrote the most of it. */
export function sharesByTurn<S extends Share>(shares: readonly S[]): S[] {
  const sizes = new Map<string, S>();
  for (const share of shares) {
    sizes.set(share.revision.id, { ...share, lines: share.lines + (sizes.get(share.revision.id)?.lines ?? 0) });
  }
  const turns = new Map<string, S>();
  for (const share of [...sizes.values()].sort((a, b) => b.lines - a.lines)) {
    const turn = turns.get(turnOf(share.revision));
    turns.set(turnOf(share.revision), turn ? { ...turn, lines: turn.lines + share.lines } : share);
  }
  return [...turns.values()].sort((a, b) => b.lines - a.lines);
}

/** The steps that speak for some edits: one for each of the largest turns. */
export function stepsBehind(shares: readonly Share[]): Subject['steps'] {
  const turns = sharesByTurn(shares).slice(0, MAX_TURNS);
  const most = Math.max(1, turns[0]?.lines ?? 0);
  return turns.flatMap(({ revision, lines }) =>
    revision.cot_trace_id ? { id: revision.cot_trace_id, weight: Math.max(0.3, Math.sqrt(lines / most)) } : [],
  );
}

export async function messagesOf({ workspace }: Context, commits: readonly Commit[]): Promise<CommitMessage[]> {
  return (await workspace?.commitMessages([...new Set(commits.map(({ sha }) => sha))].slice(0, MAX_COMMITS))) ?? [];
}

/** Why a goal was taken up, and why its work went the way it did. */
export async function goalReasons(ctx: Context, goal: GoalRow, options?: ReasonOptions): Promise<Reason[]> {
  const [sizes = []] = await ctx.store.aggregate([
    { from: 'revision', where: { turn_id: { in: goal.turn_ids } }, by: ['turn_id'] },
  ]);
  // The first edits do what was asked, and later ones mostly mend them.
  const turns = sizes
    .map(({ key, count }) => ({ id: String(key[0]), size: count / (1 + goal.turn_ids.indexOf(String(key[0])) / 4) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_TURNS);
  const [firsts, commits] = await Promise.all([
    ctx.store.find(
      turns.map(({ id }) => ({ from: 'revision', where: { turn_id: id }, order: ['created_at'], limit: 1 }) as const),
    ),
    Promise.all(
      goal.commits.slice(0, MAX_COMMITS).map(async ({ sha }) => (sha && (await ctx.workspace?.commit(sha))) || []),
    ),
  ]);
  const steps = stepsBehind(
    firsts.flatMap(([revision], i) => (revision ? { revision, lines: turns[i]?.size ?? 1 } : [])),
  );
  const request = (await getMap(ctx.store, 'trace', [goal.id])).get(goal.id);
  const clues: Clue[] = [
    [goal.title, 1],
    [request?.prompt ?? '', 0.6],
    [goal.commits.map(({ subject }) => subject).join('\n'), 0.6],
  ];
  const subject = { commits: await messagesOf(ctx, commits.flat()), paths: goal.paths, clues };
  const talk = [{ id: goal.turn_ids.at(-1) ?? goal.id, weight: 1 }];
  return reasonsFor(ctx, { ...subject, steps: steps.length > 0 ? steps : talk }, options);
}
