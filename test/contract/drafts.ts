import { newRevision, newTrace } from '@throughline/core/records';

export function at(milliseconds) {
  return new Date(Date.UTC(2026, 0, 1) + milliseconds).toISOString();
}

export function trace(id, fields = {}, mode = 'latest') {
  const body = newTrace({ id, task_id: 'cart', agent_id: 'coder', decision: 'Edit', timestamp: at(0), ...fields });
  return { kind: 'trace', mode, body };
}

export function revision(id, fields = {}) {
  const body = newRevision({ id, artifact_path: 'src/cart.ts', artifact_type: 'code', created_at: at(0), ...fields });
  return { kind: 'revision', mode: 'latest', body };
}

export function removal(id, traceIds, reason = 'erased') {
  const targets = traceIds.map((target) => ({ kind: 'trace', id: target }));
  const body = { id, reason, targets, task_ids: ['cart'], turn_ids: [], actor: null, timestamp: at(0) };
  return { kind: 'removal', mode: 'unique', body };
}

export function link(id, fields = {}) {
  const ends = { parent_id: 'p', child_id: 'c', parent_type: 'design', child_type: 'code' };
  return { id, ...ends, rank: 0, requirements: [], sources: [], claims: [], contains: false, current: true, ...fields };
}

export function ids(rows) {
  return rows.map((row) => row?.id ?? null);
}
