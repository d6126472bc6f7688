import { goalsOfTurns } from '../goals/index.ts';
import type { Blame, BlameRange, Revision } from '../lines/index.ts';
import { type Commit, type Context, getMap, type LineSpan } from '../ports/index.ts';
import { sharesByTurn, turnOf } from '../reasons/index.ts';
import type { GoalRow } from '../records/index.ts';

/** One turn's share of some lines as they stand. */
export interface Contribution {
  /** The revision of that turn that wrote the most lines. */
  revision: Revision;
  lines: number;
  prompt: string | null;
  goal: GoalRow | null;
}

export function sizeOf({ startLine, endLine }: LineSpan): number {
  return endLine - startLine + 1;
}

export function rangesWithin(ranges: readonly BlameRange[], span: LineSpan): BlameRange[] {
  return ranges
    .map((range) => ({
      ...range,
      startLine: Math.max(range.startLine, span.startLine),
      endLine: Math.min(range.endLine, span.endLine),
    }))
    .filter((range) => sizeOf(range) > 0);
}

/** A copy may have been made for another reason than its original, so it has no author. */
export function authorOf({ revision, match }: BlameRange): Revision | null {
  return match === 'repeated' ? null : revision;
}

/** Who wrote how much, a turn at a time, largest first. */
export async function contributionsTo(ctx: Context, { ranges }: Pick<Blame, 'ranges'>): Promise<Contribution[]> {
  const shares = sharesByTurn(
    ranges.flatMap((range) => {
      const revision = authorOf(range);
      return revision ? { revision, lines: sizeOf(range) } : [];
    }),
  );
  const turns = shares.map(({ revision }) => turnOf(revision));
  const [openers, goals] = await Promise.all([getMap(ctx.store, 'trace', turns), goalsOfTurns(ctx, turns)]);
  return shares.map((share) => ({
    ...share,
    prompt: openers.get(turnOf(share.revision))?.prompt ?? null,
    goal: goals.get(turnOf(share.revision)) ?? null,
  }));
}

/** The contributions of each goal, or of each turn that has none, as one. Largest first. */
export function byGoal(contributions: readonly Contribution[]): Contribution[] {
  const goals = new Map<string, Contribution>();
  for (const each of contributions) {
    const id = each.goal?.id ?? turnOf(each.revision);
    const first = goals.get(id);
    goals.set(id, first ? { ...first, lines: first.lines + each.lines } : each);
  }
  return [...goals.values()].sort((a, b) => b.lines - a.lines);
}

/** The commits that hold the most of these lines first. */
export function commitsOf(ranges: readonly BlameRange[]): Commit[] {
  const sizes = new Map<Commit, number>();
  for (const range of ranges) if (range.commit) sizes.set(range.commit, (sizes.get(range.commit) ?? 0) + sizeOf(range));
  return [...sizes].sort((a, b) => b[1] - a[1]).map(([commit]) => commit);
}
