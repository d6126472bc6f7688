/** What the comment takes from `review --json`. */
export interface ReviewSummary {
  notes: { kind: string; text: string }[];
  groups: { kind: string; title: string; added: number; removed: number; files: unknown[] }[];
}

/** What the step that reviews leaves for the step that reports. */
export interface Findings {
  review: ReviewSummary;
  description: string;
  /** `--strict` found a note of its kinds. */
  failed: boolean;
}

export function hasRecords({ groups }: ReviewSummary): boolean {
  return groups.some(({ kind }) => kind !== 'unexplained');
}
