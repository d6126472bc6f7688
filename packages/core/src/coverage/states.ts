import type { Progress } from './progress.ts';

/** Each requirement is in exactly one. In the last three no code is linked, which doesn't mean that there is none. */
export const COVERAGE_STATES = ['covered', 'untested', 'marked_done', 'unknown', 'not_started'] as const;
export type CoverageState = (typeof COVERAGE_STATES)[number];

export const STATE_NAMES: Record<CoverageState, string> = {
  covered: 'Covered',
  untested: 'No test',
  marked_done: 'Done, unlinked',
  unknown: 'Unknown',
  not_started: 'Not started',
};

interface Signs {
  hasCode: boolean;
  hasTest: boolean;
  progress: Progress | null;
  /** Some requirement of its feature has code. */
  featureHasCode: boolean;
}

export function stateOf({ hasCode, hasTest, progress, featureHasCode }: Signs): CoverageState {
  if (hasCode) return hasTest ? 'covered' : 'untested';
  if (progress?.mark === 'done') return 'marked_done';
  // Many people never tick a box. Where a feature has code and no tick, an open box says nothing.
  return progress?.mark === 'open' && !hasTest && (progress.kept || !featureHasCode) ? 'not_started' : 'unknown';
}
