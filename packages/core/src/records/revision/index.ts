import { artifactId } from '../ids.ts';
import { type Kind, PLAIN } from '../kind.ts';
import { type RevisionRecord, revisionSchema } from './schema.ts';

export * from './schema.ts';

export const revisionKind = {
  schema: revisionSchema,
  noun: ['revision', 'revisions'],
  fields: {
    id: PLAIN,
    artifact_id: PLAIN,
    artifact_path: PLAIN,
    artifact_key: PLAIN,
    artifact_type: PLAIN,
    change: PLAIN,
    previous_path: PLAIN,
    source_agent_id: PLAIN,
    parent_artifact_id: PLAIN,
    task_id: PLAIN,
    epic_id: PLAIN,
    session_id: PLAIN,
    turn_id: PLAIN,
    cot_trace_id: PLAIN,
    tool_call_id: PLAIN,
    git_sha: PLAIN,
    cited: PLAIN,
    documents_read: PLAIN,
    fingerprints: PLAIN,
    ambiguous_with: PLAIN,
    created_at: PLAIN,
    metadata: { redacted: true, sharedFrom: 'reasoning', standIn: () => null },
    completeness: PLAIN,
  },
  addedLater: () => ({}),
  filters: {
    fields: {
      artifact_id: 'keyword',
      artifact_path: 'keyword',
      artifact_type: 'keyword',
      change: 'keyword',
      source_agent_id: 'keyword',
      parent_artifact_id: 'keyword',
      task_id: 'keyword',
      epic_id: 'keyword',
      session_id: 'keyword',
      turn_id: 'keyword',
      cot_trace_id: 'keyword',
      created_at: 'time',
      cites: 'boolean',
    },
    lookups: [
      ['created_at'],
      ['artifact_id', 'created_at'],
      ['artifact_path', 'created_at'],
      ['task_id', 'created_at'],
      ['session_id', 'created_at'],
      ['turn_id', 'created_at'],
      ['cot_trace_id'],
      ['parent_artifact_id'],
      ['change'],
      ['cites'],
    ],
  },
  derived: {
    cites: ({ cited, documents_read, artifact_type }) =>
      cited.ids.length + cited.paths.length + documents_read.length > 0 ||
      ['spec', 'design', 'plan'].includes(artifact_type),
  },
  mode: 'fuller',
  // Each reader files a change, types its file and finds citations by its own settings.
  claims: ({ task_id, epic_id, session_id, artifact_type, cited, completeness, ...said }) => said,
  sharedFrom: 'lineage',
  erasedBy: { id: true, text: true, session: true },
  expires: false,
} satisfies Kind<RevisionRecord>;

/** A revision in which whatever isn't given is unknown. */
export function newRevision(
  given: Pick<RevisionRecord, 'id' | 'artifact_path' | 'artifact_type' | 'created_at'> &
    Partial<Omit<RevisionRecord, 'artifact_id'>>,
): RevisionRecord {
  return {
    artifact_key: null,
    change: 'modified',
    previous_path: null,
    source_agent_id: null,
    parent_artifact_id: null,
    task_id: null,
    epic_id: null,
    session_id: null,
    turn_id: null,
    cot_trace_id: null,
    tool_call_id: null,
    git_sha: null,
    cited: { ids: [], paths: [] },
    documents_read: [],
    fingerprints: null,
    ambiguous_with: [],
    metadata: null,
    completeness: 0,
    ...revisionKind.addedLater(),
    ...given,
    artifact_id: artifactId(given.artifact_path, given.artifact_key ?? null),
  };
}
