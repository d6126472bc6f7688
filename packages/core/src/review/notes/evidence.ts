import type { NoteEvidence } from './note.ts';

export function evidence(label: string, given: Partial<NoteEvidence>): NoteEvidence {
  return { label, quote: null, traceId: null, path: null, line: null, timestamp: null, ...given };
}
