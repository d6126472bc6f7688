import type { ShareLevel } from '../ports/index.ts';
import type { TraceRecord } from '../records/index.ts';
import type { Portable } from './portable.ts';

/** A record as it may leave the machine, if at all. Sending it again at a higher level fills in what this leaves out. */
export function atLevel(record: Portable, level: ShareLevel): Portable | null {
  if (level === 'prompts') return record;
  if (record.kind === 'trace') {
    return { kind: 'trace', body: { ...(level === 'lineage' ? wordless(record.body) : record.body), prompt: null } };
  }
  if (level === 'reasoning') return record;
  // It holds commands, test output and what an agent wrote about its attempts.
  if (record.kind === 'evidence') return null;
  if (record.kind === 'revision') return { kind: 'revision', body: { ...record.body, metadata: null } };
  if (record.kind === 'task_event') return { kind: 'task_event', body: { ...record.body, title: null, words: null } };
  return record;
}

function wordless(trace: TraceRecord): TraceRecord {
  const files = trace.files_actual;
  return {
    ...trace,
    reasoning_text: null,
    reasoning_source: 'none',
    narration: null,
    decision:
      files.length > 0 ? `Changed ${files.slice(0, 3).join(', ')}${files.length > 3 ? ' and more' : ''}` : 'Not shared',
    metadata: null,
    // Below any reading with words, so the real decision replaces this one, yet a fuller reading still ranks higher.
    completeness: trace.completeness < 0 ? trace.completeness : -1 / (1 + trace.completeness),
  };
}
