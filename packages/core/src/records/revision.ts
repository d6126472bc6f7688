import type { ArtifactType } from './artifact.ts';
import type { JsonObject } from './json.ts';
import type { Citations } from './trace.ts';

export const CHANGES = ['created', 'modified', 'renamed', 'deleted'] as const;
export type Change = (typeof CHANGES)[number];

/** The lines that a revision added, without their text. */
export interface Fingerprints {
  version: number;
  /** Ordered 64-bit line hashes, packed as base64. Zero stands between two hunks. */
  hashes: string;
  /** A bit for each hash, as base64: set where the line is an unchanged neighbour, kept only for alignment. */
  context?: string;
  whole_file: boolean;
}

/** One change to an artifact. It repeats what linking needs from its turn, so lineage outlives an expired trace. */
export interface RevisionRecord {
  id: string;
  /** `artifactId(artifact_path, artifact_key)`. */
  artifact_id: string;
  /** For a rename, the new path. */
  artifact_path: string;
  artifact_key: string | null;
  artifact_type: ArtifactType;
  change: Change;
  previous_path: string | null;
  source_agent_id: string | null;
  /** The revision that the caller declared as its parent. Queries derive one where this is null. */
  parent_artifact_id: string | null;
  task_id: string | null;
  epic_id: string | null;
  session_id: string | null;
  turn_id: string | null;
  cot_trace_id: string | null;
  tool_call_id: string | null;
  /** HEAD when the change was made, or what the caller declared. */
  git_sha: string | null;
  /** What the turn's prompt cites. */
  cited: Citations;
  /** Documents that the turn had read before this change. */
  documents_read: string[];
  fingerprints: Fingerprints | null;
  /** Other agents whose shell commands overlapped this change, and so may have made it. */
  ambiguous_with: string[];
  created_at: string;
  metadata: JsonObject | null;
  completeness: number;
}
