import type { Rules } from '../ports/index.ts';
import { type Draft, derivedId, type TraceRecord } from '../records/index.ts';
import { scoreScope } from './score.ts';

export function stepCheckId(traceId: string): string {
  return derivedId('scope_check', traceId);
}

/** The check of a logged step that gave both file lists. Append it in the trace's own batch. */
export function selfReportedCheck(trace: TraceRecord, rules: Pick<Rules, 'scopeAllow'>): Draft<'scope_check'> {
  return {
    kind: 'scope_check',
    mode: 'unique',
    // The allow-list may have changed between a call and its retry.
    defaulted: ['timestamp', 'files_allowed', 'files_unexpected', 'adherence_score', 'is_compliant'],
    body: {
      id: stepCheckId(trace.id),
      task_id: trace.task_id,
      trace_id: trace.id,
      agent_id: trace.agent_id,
      session_id: trace.session_id,
      ...scoreScope(trace.files_intended, trace.files_actual, { allow: rules.scopeAllow }),
      self_reported: true,
      timestamp: trace.timestamp,
    },
  };
}
