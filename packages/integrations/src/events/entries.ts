import { createdRecords } from '@throughline/core/feed';
import { type LedgerEntry, parseCursor } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';
import type { Stamp } from '@throughline/core/records';

/** A stream entry's fields, all of them text. */
export type EventFields = Record<string, string>;

interface Source {
  id: string;
  stamp: Stamp;
  session_id: string | null;
  task_id: string | null;
  epic_id?: string | null;
  git_sha?: string | null;
}

/** The events of one ledger entry, in its order. They hold ids, paths and figures, never anyone's words. */
export async function eventsOf(ctx: Context, entry: LedgerEntry): Promise<EventFields[]> {
  const events: [position: number, fields: EventFields][] = [];
  function add(type: string, source: Source, time: string, paths: string[], metadata: object): void {
    const optional = {
      epic_id: source.epic_id,
      task_id: source.task_id,
      git_sha: source.git_sha,
      artifact_paths: paths.join(','),
    };
    events.push([
      parseCursor(source.stamp.cursor).position,
      {
        event_type: type,
        // Consumers require a session, so work outside one goes by its task.
        session_id: source.session_id ?? source.task_id ?? source.id,
        timestamp: time.replace('Z', '+00:00'),
        mode: 'normal',
        ...(Object.fromEntries(Object.entries(optional).filter(([, value]) => value)) as EventFields),
        tenant_id: ctx.tenant,
        idempotency_key: `${entry.ledger_id}:${source.stamp.cursor}`,
        metadata: JSON.stringify({ ...metadata, repository: ctx.repository, cursor: source.stamp.cursor }),
      },
    ]);
  }

  for (const trace of await createdRecords(ctx, entry, 'trace')) {
    const { id, agent_id, token_count, duration_ms } = trace;
    add('cot_trace_created', trace, trace.timestamp, trace.artifacts_produced, {
      trace_id: id,
      agent_id,
      token_count,
      duration_ms,
    });
  }
  for (const revision of await createdRecords(ctx, entry, 'revision')) {
    const { id, cot_trace_id, source_agent_id, change } = revision;
    add('lineage_recorded', revision, revision.created_at, [revision.artifact_path], {
      lineage_id: id,
      trace_id: cot_trace_id,
      agent_id: source_agent_id,
      change,
    });
  }
  for (const check of await createdRecords(ctx, entry, 'scope_check')) {
    const { id, trace_id, agent_id, adherence_score, is_compliant, files_unexpected } = check;
    add('scope_check_completed', check, check.timestamp, check.files_actual, {
      scope_check_id: id,
      trace_id,
      agent_id,
      adherence_score,
      is_compliant,
      files_unexpected,
    });
  }
  return events.sort(([a], [b]) => a - b).map(([, fields]) => fields);
}
