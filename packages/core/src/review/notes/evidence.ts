import type { Revision } from '../../lines/index.ts';
import type { ShareLevel } from '../../ports/index.ts';
import type { TestRun } from '../../queries/index.ts';
import { verdictOf } from '../runs.ts';
import type { NoteEvidence } from './note.ts';

const MOST_EDITS = 5;

export function evidence(label: string, given: Partial<NoteEvidence>): NoteEvidence {
  return { label, quote: null, traceId: null, path: null, line: null, timestamp: null, ...given };
}

export function runEvidence(label: string, run: TestRun, level: ShareLevel): NoteEvidence {
  const quote = level === 'lineage' ? null : run.command;
  return evidence(`${label} (${verdictOf(run)})`, { quote, traceId: run.trace.id, timestamp: run.started_at });
}

/** The last edit of each of the first few files. */
export function editEvidence(edits: readonly Revision[]): NoteEvidence[] {
  return [...new Map(edits.map((edit) => [edit.artifact_path, edit]))]
    .slice(0, MOST_EDITS)
    .map(([path, edit]) => evidence('Edited', { path, traceId: edit.cot_trace_id, timestamp: edit.created_at }));
}

/** Names one file, and counts several. */
export function filesNamed(paths: readonly string[], noun = 'files'): string {
  return paths.length === 1 ? `${paths[0]}` : `${paths.length} ${noun}`;
}
