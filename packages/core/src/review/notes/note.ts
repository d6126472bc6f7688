/** In the order in which a review lists them. */
export const NOTE_KINDS = [
  'tests_failed',
  'test_weakened',
  'told_not_to',
  'out_of_scope',
  'edited_after_tests',
  'no_tests',
  'stale_requirement',
  'disputed',
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** One fact that a note rests on. */
export interface NoteEvidence {
  /** What it is, such as "The last run". */
  label: string;
  /** Verbatim. Null where it has no words, or the sharing level holds them back. */
  quote: string | null;
  traceId: string | null;
  path: string | null;
  line: number | null;
  timestamp: string | null;
}

/** A fact that a reviewer would want first. It never guesses at a motive. */
export interface Note {
  kind: NoteKind;
  text: string;
  paths: string[];
  /** The step that shows it best. */
  traceId: string | null;
  /** Null where it is about the whole branch. */
  groupId: string | null;
  evidence: NoteEvidence[];
}
