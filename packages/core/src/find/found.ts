import type { Context } from '../ports/index.ts';
import type { Sought } from './sought.ts';

export type FoundKind = 'requirement' | 'file' | 'goal' | 'task' | 'commit' | 'section';

export interface Found {
  kind: FoundKind;
  /** That of the artifact, goal or task, or a commit's hash. */
  id: string;
  /** A file's name, a title or a subject. */
  title: string;
  /** What people call it by: `FR-011`, a task's id or a short hash. */
  key: string | null;
  path: string | null;
  line: number | null;
  /** When it was last worked on, where that is known. */
  at: string | null;
  /** The goal that made a commit which no checkout here holds. */
  goalId: string | null;
  /** What was typed names it in full. */
  exact: boolean;
}

/** A match, and how far it is from what was typed. `EXACT` is nearest. */
export interface Candidate extends Partial<Pick<Found, 'key' | 'path' | 'line' | 'at' | 'goalId'>> {
  kind: FoundKind;
  id: string;
  title: string;
  distance: number;
}

/** Gives its kind's matches. Of those at one distance, the earlier is the better. */
export type Source = (ctx: Context, sought: Sought) => Promise<Candidate[]>;

/** How many of a kind's matches are ranked. Exact ones are looked up apart, so none is missed. */
export const MAX_CANDIDATES = 200;
