import type { ArtifactRef, ArtifactType, LinkBasis } from './artifact.ts';
import type { GoalRow, Title, TurnRow } from './goal-rows.ts';
import type { Group } from './kind.ts';

/** A node of the lineage index. */
export interface ArtifactRow extends ArtifactRef {
  title: string | null;
  /** A requirement's or section's words. */
  text: string | null;
  line: number | null;
  changed_at: string | null;
  epic_ids: string[];
  agent_ids: string[];
  /** For a request or a proposal, the step that holds its words. */
  trace_id: string | null;
  /** False once it is deleted or renamed away: it leaves the graph and stays in history. */
  current: boolean;
  moved_to: string | null;
  /** Its earlier names, and when each ended. */
  former: { id: string; path: string; until: string }[];
  latest_revision_id: string | null;
  touched_at: string | null;
  /** Lower-case path, key and title. */
  label: string;
  /** The path, then the place in the file; for a request, its time. */
  position: string;
}

/** One reason to believe in a link. */
export interface LinkClaim {
  /** The unit of derivation that made it, and withdraws it. */
  source: string;
  basis: LinkBasis;
  evidence: string;
  requirements: string[];
  /** When the work behind it was done, where that is known. */
  at: string | null;
  /** Declared without a requirement. It then carries the one that its parent serves, if there is only one. */
  inherits?: true;
  /** The commit that it rests on. */
  commit?: string;
  /** The tag that it rests on: the id as the file writes it, and its first line. */
  tag?: { text: string; line: number };
}

/** The `source` of the claims that follow from one turn's work. */
export function turnSource(turnId: string): string {
  return `turn:${turnId}`;
}

/** A parent edge of the lineage index. `basis` and `evidence` are those of its strongest claim. */
export interface LinkRow {
  id: string;
  parent_id: string;
  child_id: string;
  parent_type: ArtifactType;
  child_type: ArtifactType;
  basis: LinkBasis;
  /** The basis's place in `LINK_BASES`. */
  rank: number;
  evidence: string;
  requirements: string[];
  /** Requirements that a person has said the child doesn't serve. No walk from one of them crosses this link. */
  denied: string[];
  claims: LinkClaim[];
  sources: string[];
  /** The parent is the document that holds the child. */
  contains: boolean;
  confirmed_at: string | null;
  /** Not retracted, and both ends are current. */
  current: boolean;
}

export interface TaskRow {
  id: string;
  title: string | null;
  /** The title, then what stands in for it at each lower sharing level. */
  titles: Title[];
  epic_id: string | null;
  agent_ids: string[];
  session_ids: string[];
  /** In order, each with its highest step number. */
  runs: { run: string; steps: number }[];
  step_count: number;
  token_count: number | null;
  duration_ms: number | null;
  started_at: string | null;
  /** Empty where nothing in the task has a time. */
  updated_at: string;
  /** Lower-case id and title. */
  label: string;
}

/** The words and line numbers of documents that one unit's claims rest on. A unit that read none has no row. */
export interface ReliantRow {
  /** The unit's source. */
  id: string;
  /** Each is a field of a document's parts, then the document's path. */
  details: string[];
}

/** The steps of a run are counted in stretches of this many. Changing it needs a `~stretch` line in the layout's changes. */
export const STRETCH = 500;

export function stretchOf({ step_number }: { step_number: number }): number {
  return Math.floor(step_number / STRETCH);
}

/** A long task's steps by stretch, and the spans of its revisions, as a store groups them. */
export interface TallyRow {
  /** The task's. */
  id: string;
  step_count: number;
  steps: Group[];
  revisions: Group[];
}

/** What a long turn did before a recent time, so that a new step needs only the records since. */
export interface SettledRow {
  /** The turn's. */
  id: string;
  until: string;
  steps: Group[];
  edits: Group[];
  landmark_ids: string[];
  /** The revisions that linking can tell from all earlier ones. The others only repeat these. */
  revision_ids: string[];
}

export interface IndexRows {
  artifact: ArtifactRow;
  link: LinkRow;
  task: TaskRow;
  turn: TurnRow;
  goal: GoalRow;
  reliant: ReliantRow;
  tally: TallyRow;
  settled: SettledRow;
}

export type IndexName = keyof IndexRows;
