import type { Client, estypes } from '@elastic/elasticsearch';
import { ThroughlineError } from '@throughline/core/errors';
import { createdRecords } from '@throughline/core/feed';
import type { LedgerEntry } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';
import { derivedId } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { Follower } from '../follower/index.ts';

interface AuditRow {
  id: string;
  event_type: string;
  timestamp: string;
  actor: string | null;
  tenant_id: string;
  context: { agent: string | null; domain: string; action: string; session_id: string | null };
  decision: { result: 'recorded' | 'warned'; reason: string };
}

const keyword = { type: 'keyword' } as const;
const MAPPINGS: estypes.MappingTypeMapping = {
  properties: {
    id: keyword,
    event_type: keyword,
    timestamp: { type: 'date' },
    actor: keyword,
    tenant_id: keyword,
    context: { properties: { agent: keyword, domain: keyword, action: keyword, session_id: keyword } },
    decision: { properties: { result: keyword, reason: { type: 'text' } } },
  },
};

/** Copies traces and scope warnings into the guardrails system's audit index, which it creates only if there is none. */
export function guardrailsFollower(client: Client, indexPrefix: string | null): Follower & { close(): Promise<void> } {
  const index = indexPrefix ? `${indexPrefix}_guardrails-audit` : 'guardrails-audit';
  let exists = false;
  return {
    name: `guardrails ${index}`,
    initial: null,
    async take(ctx, entry) {
      const rows = await auditRows(ctx, entry);
      if (rows.length === 0) return null;
      exists ||= await client.indices.exists({ index });
      if (!exists) await client.indices.create({ index, mappings: MAPPINGS });
      const { items } = await client.bulk({
        index,
        operations: rows.flatMap((row) => [{ create: { _id: row.id } }, row]),
      });
      // 409 means that an earlier try got this far.
      const failed = items.find(({ create }) => create?.error && create.status !== 409)?.create;
      if (failed)
        throw new ThroughlineError(
          'STORE_UNAVAILABLE',
          `${index} refused a row (${failed.status} ${failed.error?.type}). It waits in the ledger.`,
        );
      return null;
    },
    close: () => client.close(),
  };
}

async function auditRows(ctx: Context, entry: LedgerEntry): Promise<AuditRow[]> {
  type Source = { id: string; timestamp: string; agent_id: string | null; session_id: string | null };
  const row = (event_type: string, action: string, source: Source, decision: AuditRow['decision']): AuditRow => ({
    id: derivedId(event_type, ctx.tenant, ctx.repository, source.id),
    event_type,
    timestamp: source.timestamp,
    actor: source.agent_id,
    tenant_id: ctx.tenant,
    context: { agent: source.agent_id, domain: ctx.repository, action, session_id: source.session_id },
    decision,
  });
  const [traces, checks] = [await createdRecords(ctx, entry, 'trace'), await createdRecords(ctx, entry, 'scope_check')];
  return [
    ...traces.map((trace) =>
      row('cot_trace', 'step', trace, {
        result: 'recorded',
        reason: `${gist(trace.decision, 500)} (task ${trace.task_id}, trace ${trace.id})`,
      }),
    ),
    ...checks
      .filter((check) => !check.is_compliant)
      .map((check) =>
        row('scope_warning', 'scope_check', check, {
          result: 'warned',
          reason: `Changed outside the declared scope: ${gist(check.files_unexpected.join(', '), 2_000)} (task ${check.task_id})`,
        }),
      ),
  ];
}
