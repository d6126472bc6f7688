import { SHARE_LEVELS, type ShareLevel } from '../ports/index.ts';
import type { Title } from '../records/index.ts';

/** The best title that may be shown at a sharing level. A task that has no title has none at any level. */
export function titleAt({ titles }: { titles: readonly Title[] }, level: ShareLevel): string | null {
  return titles.find((title) => SHARE_LEVELS.indexOf(title.level) <= SHARE_LEVELS.indexOf(level))?.text ?? null;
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
