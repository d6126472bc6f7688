export const PROBLEM_KINDS = [
  'unknown_id',
  'ambiguous_id',
  'duplicate_id',
  'outdated_id',
  'missing_path',
  'ambiguous_path',
] as const;
export type ProblemKind = (typeof PROBLEM_KINDS)[number];

export const MAX_CANDIDATES = 5;

/** Something that a file mentions and that no link could be made from, or not with certainty. */
export interface Problem {
  kind: ProblemKind;
  path: string;
  line: number;
  /** The id or path as written. */
  text: string;
  /** What it might mean: paths, or places as `path:line`. */
  candidates: string[];
}
