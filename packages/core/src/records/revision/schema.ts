import { artifactId } from '../ids.ts';
import type { Described, SchemaParts } from '../schemas/parts.ts';

export const CHANGES = ['created', 'modified', 'renamed', 'deleted'] as const;
export type Change = (typeof CHANGES)[number];

/** One change to an artifact. It repeats what linking needs from its turn, so lineage outlives an expired trace. */
export interface RevisionRecord extends Described<typeof revisionSchema> {}

/** The lines that a revision added, without their text. */
export type Fingerprints = NonNullable<RevisionRecord['fingerprints']>;

export function revisionSchema(parts: SchemaParts) {
  const { object, maybe, optional, oneOf, id, name, text, texts, path, whole, number, flag, time, json } = parts;
  return object({
    id,
    /** `artifactId(artifact_path, artifact_key)`. */
    artifact_id: id,
    /** For a rename, the new path. */
    artifact_path: path,
    artifact_key: maybe(text),
    artifact_type: parts.artifactType,
    change: oneOf(CHANGES),
    previous_path: maybe(path),
    source_agent_id: maybe(id),
    /** The revision that the caller declared as its parent. Queries derive one where this is null. */
    parent_artifact_id: maybe(id),
    task_id: maybe(id),
    epic_id: maybe(id),
    session_id: maybe(id),
    turn_id: maybe(id),
    cot_trace_id: maybe(id),
    tool_call_id: maybe(id),
    /** HEAD when the change was made, or what the caller declared. */
    git_sha: maybe(name),
    /** What the turn's prompt cites. */
    cited: parts.citations,
    /** Documents that the turn had read before this change. */
    documents_read: texts,
    fingerprints: maybe(
      object({
        version: whole,
        /** Ordered 64-bit line hashes, packed as base64. Zero stands between two hunks. */
        hashes: text,
        /** A bit for each hash, as base64: set where the line is an unchanged neighbour, kept only for alignment. */
        context: optional(text),
        whole_file: flag,
      }),
    ),
    /** Other agents whose shell commands overlapped this change, and so may have made it. */
    ambiguous_with: texts,
    created_at: time,
    metadata: maybe(json),
    completeness: number,
  }).check(
    parts.refine((revision) => revision.artifact_id === artifactId(revision.artifact_path, revision.artifact_key), {
      path: ['artifact_id'],
      message: "doesn't belong to its path",
    }),
  );
}
