import { SHARE_LEVELS, type ShareLevel } from '../ports/index.ts';
import type { GoalRow, Title } from '../records/index.ts';

/** The best title that may be shown at a sharing level. A task that has no title has none at any level. */
export function titleAt({ titles }: { titles: readonly Title[] }, level: ShareLevel): string | null {
  return titles.find((title) => SHARE_LEVELS.indexOf(title.level) <= SHARE_LEVELS.indexOf(level))?.text ?? null;
}

/**
 * What a goal's work in some tasks is called, where that is not what the whole goal is: one that fixed a list of
 * findings, each on its own branch, has a part for each. Null where the goal's own title says it.
 */
export function partTitle(
  goal: GoalRow,
  taskIds: readonly (string | null | undefined)[],
  level: ShareLevel = 'prompts',
): string | null {
  const shares = goal.shares.filter(({ task_id, edits }) => edits > 0 && taskIds.includes(task_id));
  const title = shares.length === 1 && shares[0] ? titleAt(shares[0], level) : null;
  return title === titleAt(goal, level) ? null : title;
}

/** Of titles in order of merit, the first and those that stand in for it at lower levels. */
export function withStandIns(ranked: readonly Title[]): Title[] {
  const kept: Title[] = [];
  for (const { text, source, level } of ranked) {
    const last = kept.at(-1);
    if (!last || SHARE_LEVELS.indexOf(level) < SHARE_LEVELS.indexOf(last.level)) kept.push({ text, source, level });
  }
  return kept;
}
