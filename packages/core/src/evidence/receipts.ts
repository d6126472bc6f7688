import { baseName } from '../paths/index.ts';
import { type EvidenceRecord, evidenceFileId, type ReceiptPointer } from '../records/index.ts';
import { type Finding, finding, inReportOrder, problemFindings } from './findings.ts';
import { type GateResult, inRunOrder, lastRunOfEachGate, type Run, runResult } from './gates.ts';
import type { Receipts } from './load-receipts.ts';
import { MANIFEST_LOG, type Readable, readable } from './records.ts';
import { removalFindings } from './removals.ts';
import { type ThinkingReport, thinkingFindings, thinkingMetrics } from './thinking.ts';

const BAD_LINES_LISTED = 100;

export interface ReceiptsAudit {
  /** Whether the task has any receipt, readable or not. */
  any: boolean;
  gates: GateResult[];
  earlierGates: GateResult[];
  thinking: ThinkingReport[];
  findings: Finding[];
}

export function auditReceipts(receipts: Receipts, hasTrail: boolean): ReceiptsAudit {
  const { taskId, manifests, newestRuns, removed, badLines } = receipts;
  const latestBatch = new Set(receipts.latestBatch.map(({ batch }) => batch));
  const latest = lastRunOfEachGate([
    ...receipts.latestBatch,
    ...newestRuns.filter(({ batch }) => latestBatch.has(batch)),
  ]);
  const earlier = lastRunOfEachGate(newestRuns).filter(({ gate }) => !latest.some((run) => run.gate === gate));
  const { thinking, findings } = auditThinking(receipts);
  const any =
    newestRuns.length + manifests.length + removed.length + thinking.length > 0 ||
    badLines.some(({ task_id }) => task_id === taskId);

  const [firstExport] = thinking;
  if (manifests.length === 0 && latest.length === 0 && firstExport && !hasTrail)
    findings.push(finding('missing_receipt', { path: firstExport.file }, 'The task has thoughts but no gate run.'));

  return {
    any,
    gates: latest.map(runResult),
    earlierGates: earlier.map(runResult),
    thinking,
    findings: [
      ...findings,
      ...runFindings(latest, earlier, receipts.latestBatch),
      ...removalFindings(receipts),
      ...badLineFindings(receipts),
      ...manifests.flatMap((manifest) =>
        manifest.data.receipts.flatMap((to) => pointerFindings(manifest, to, receipts)),
      ),
    ],
  };
}

/** Lines whose task can't be told show in every audit, so each audit lists only the gravest. */
function badLineFindings(receipts: Receipts): Finding[] {
  const findings = inReportOrder(
    receipts.badLines.flatMap((record) => problemFindings([record], mayMatter(record, receipts) ? 'GAP' : 'WARNING')),
  );
  const next = findings[BAD_LINES_LISTED];
  const more = next
    ? [{ ...next, cause: `More than ${BAD_LINES_LISTED} lines can't be read. The rest are not listed.` }]
    : [];
  return [...findings.slice(0, BAD_LINES_LISTED), ...more];
}

/** A line whose task can't be told is a gap for those tasks whose newest receipt it might be. */
function mayMatter({ task_id, path, line }: EvidenceRecord, { latestBatch, manifests }: Receipts): boolean {
  const isBefore = (own: Run | Readable<'manifest'>): boolean =>
    own.path === path && (own.line ?? 0) < (line ?? Infinity);
  const mayBeManifest =
    manifests.length > 0 ? manifests.every(isBefore) : baseName(path).toLowerCase() === MANIFEST_LOG;
  return task_id !== null || latestBatch.some(isBefore) || mayBeManifest;
}

function runFindings(latest: readonly Run[], earlier: readonly Run[], batch: readonly Run[]): Finding[] {
  const findings: Finding[] = [];
  for (const run of earlier) {
    if (run.data.status === 'pass') continue;
    const cause = `The last run of ${run.gate} did not pass, and the latest batch doesn't run it again.`;
    findings.push(finding('earlier_failure', run, cause));
  }
  for (const run of latest) {
    if (run.data.status !== 'pass') continue;
    if (run.data.exit_code || run.data.stop_reason) {
      const ending = run.data.stop_reason ? `was stopped (${run.data.stop_reason})` : `exited ${run.data.exit_code}`;
      findings.push(finding('verdict_mismatch', run, `${run.gate} is marked as passed, but it ${ending}.`));
    }
    const failure = inRunOrder(batch).findLast(({ gate, data }) => gate === run.gate && data.status !== 'pass');
    if (failure)
      findings.push(finding('earlier_failure', failure, `${run.gate} passed only on a later try in this batch.`));
  }
  return findings;
}

function pointerFindings(manifest: Readable<'manifest'>, pointer: ReceiptPointer, receipts: Receipts): Finding[] {
  const { type, path, outside } = pointer;
  if (outside)
    return [finding('pointer_outside', manifest, `The pointer ${path} leaves the repository, so it was not followed.`)];
  if (type === 'gate_run') {
    if (receipts.logs.some((log) => path === null || log === path || log.endsWith(`/${path}`))) return [];
    const cause = `It points to gate runs in ${path ?? 'a log'}, where none of this task's could be read.`;
    return [finding('missing_receipt', manifest, cause)];
  }
  if (type !== 'thinking_session')
    return [finding('unreadable', manifest, `A receipt of the unknown type "${type}" was not checked.`, 'WARNING')];
  if (path === null) return [finding('unreadable', manifest, 'A thinking_session pointer has no path.')];
  const target = receipts.pointed.get(evidenceFileId(path));
  if (!target?.present)
    return [finding('missing_receipt', { path }, 'A manifest points to this export, which is not there.')];
  if (target.format === 'thinking') return problemFindings([target]);
  return [finding('unreadable', { path }, 'A manifest points to this file, which is no thinking export.')];
}

/** Where there is a manifest only its pointers count. Without one, an export belongs to the task that its tags name. */
function auditThinking({ taskId, manifests, pointed, tagged }: Receipts): Pick<ReceiptsAudit, 'thinking' | 'findings'> {
  const sources = new Map<string, EvidenceRecord | 'outside' | undefined>();
  for (const { type, path, outside } of manifests.flatMap(({ data }) => data.receipts)) {
    if (type === 'thinking_session' && path !== null)
      sources.set(path, outside ? 'outside' : pointed.get(evidenceFileId(path)));
  }
  const findings: Finding[] = [];
  for (const record of tagged) {
    if (manifests.length === 0) sources.set(record.path, record);
    else if (!sources.has(record.path))
      findings.push(finding('unlisted_thinking', record, 'Its tags name this task, but no manifest points to it.'));
  }
  const thinking = [...sources].map(([file, source]): ThinkingReport => {
    const [record] = typeof source === 'object' ? readable([source], 'thinking') : [];
    if (record) findings.push(...thinkingFindings(record, taskId));
    const absent = source !== 'outside' && (!source?.present || source.problem?.code === 'missing_receipt');
    return {
      file,
      linkedBy: manifests.length > 0 ? 'manifest' : 'tag',
      metrics: thinkingMetrics(record?.data ?? (absent ? 'absent' : 'unread'), taskId),
    };
  });
  return { thinking, findings };
}
