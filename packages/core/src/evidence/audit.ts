import type { OriginNote } from '../origins/index.ts';
import { type Context, findAll, findRows } from '../ports/index.ts';
import { isOwn } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type Finding, inReportOrder, problemFindings } from './findings.ts';
import type { GateResult } from './gates.ts';
import { loadReceipts, MAX_AUDITED_RECORDS, type Receipts } from './load-receipts.ts';
import { metricsFindings } from './metrics.ts';
import { evidenceOrigins, withOwnFailures } from './outranking.ts';
import { auditReceipts } from './receipts.ts';
import { type SliceSummary, sliceFindings, summariseSlice } from './slice-audit.ts';
import { sliceGates } from './slice-gates.ts';
import type { ThinkingReport } from './thinking.ts';
import { activityTimes, assembleTrail, loadTrailRecords, type Slice, type Trail } from './trail.ts';

export type AuditStatus = 'COMPLETE' | 'PARTIAL' | 'MISSING';

export interface Audit {
  taskId: string;
  /** Whether the evidence is all there. It says nothing of whether it is good. */
  status: AuditStatus;
  /** The gates pass, and no finding is a violation. */
  passed: boolean;
  /** Null where no gate has failed and one is yet to run. */
  gatesPassed: boolean | null;
  /** The latest batch of gate runs, then a slice's gates. */
  gates: GateResult[];
  /** The last run of each gate that the latest batch leaves out. */
  earlierGates: GateResult[];
  gateRunCount: number;
  workflows: { workflow: string | null; completedAt: string | null }[];
  thinking: ThinkingReport[];
  slice: SliceSummary | null;
  findings: Finding[];
  /** Whose its evidence is, and who disputes it. */
  origins: OriginNote[];
}

export interface RepositoryAudit {
  status: AuditStatus;
  passed: boolean;
  tasks: Audit[];
  /** Those that belong to no one task. */
  findings: Finding[];
}

const TASKS_AT_ONCE = 100;

/** One audit for each id, in order. A task without evidence is `MISSING`. */
export async function auditTasks(ctx: Context, taskIds: readonly string[], loaded?: Trail): Promise<Audit[]> {
  const trail = loaded ?? assembleTrail(await loadTrailRecords(ctx, taskIds));
  const [audits, [told]] = await Promise.all([
    auditEach(ctx, taskIds, trail),
    findRows(ctx.store, { from: 'evidence', where: { own: false }, limit: 1 }),
  ]);
  // Without a checkout no gate can be run again here, and what looks like its own was pushed to the first release.
  if (!told || !ctx.workspace) return audits;
  const own = await auditEach(ctx, taskIds, assembleTrail(trail.records.filter(isOwn)), true);
  return audits.map((audit, i) => withOwnFailures(audit, own[i] as Audit));
}

async function auditEach(ctx: Context, taskIds: readonly string[], trail: Trail, own?: true): Promise<Audit[]> {
  const slices = new Map(trail.slices.map((slice) => [slice.id, slice]));
  const metrics = metricsFindings(trail);
  const audits: Audit[] = [];
  for (let start = 0; start < taskIds.length; start += TASKS_AT_ONCE) {
    const loaded = await loadReceipts(ctx, taskIds.slice(start, start + TASKS_AT_ONCE), own);
    const origins = await evidenceOrigins(
      ctx,
      loaded.map(({ taskId, standing, latestBatch, removed, tagged }) => ({
        taskId,
        read: [...standing, ...latestBatch, ...removed, ...tagged, ...(slices.get(taskId)?.files ?? [])],
      })),
    );
    for (const [i, receipts] of loaded.entries()) {
      const slice = slices.get(receipts.taskId) ?? null;
      const days = new Set(slice ? activityTimes(slice).map((time) => time.slice(0, 10)) : []);
      const shared = metrics.flatMap(({ date, ...one }) => (days.has(date) ? [one] : []));
      const audit = combine(receipts, slice, slice ? [...shared, ...unreadTrailFiles(trail)] : []);
      audits.push({ ...audit, origins: origins[i] ?? [] });
    }
  }
  return audits;
}

export async function auditTask(ctx: Context, taskId: string): Promise<Audit> {
  const [audit] = await auditTasks(ctx, [taskId.trim().normalize('NFC')]);
  return audit as Audit;
}

function combine(receipts: Receipts, slice: Slice | null, shared: readonly Finding[]): Omit<Audit, 'origins'> {
  const begun = slice && slice.files.length + slice.escalations.length > 0 ? slice : null;
  const { any, earlierGates, thinking, ...own } = auditReceipts(receipts, begun !== null);
  const gates = [...own.gates, ...(begun ? sliceGates(begun) : [])];
  const findings = inReportOrder([...own.findings, ...(slice ? sliceFindings(slice) : []), ...shared]);
  const failed = gates.some(({ status }) => status === 'fail' || status === 'fault');
  const gatesPassed = failed ? false : gates.length > 0 && gates.every(({ status }) => status === 'pass') ? true : null;
  const lacking = findings.some(
    ({ severity, code }) => severity === 'GAP' || (code === 'receipt_removed' && severity === 'VIOLATION'),
  );
  // An outcome that can't be read may well be an escalation.
  const ended = slice?.files.some(({ format, present }) => format === 'outcome' && present);
  const stopped = ended && slice?.outcome?.data.status !== 'merged';
  return {
    taskId: receipts.taskId,
    status: !any && !begun ? 'MISSING' : lacking ? 'PARTIAL' : 'COMPLETE',
    passed: gatesPassed === true && !stopped && !findings.some(({ severity }) => severity === 'VIOLATION'),
    gatesPassed,
    gates,
    earlierGates,
    gateRunCount: receipts.runCount,
    workflows: receipts.manifests.map(({ data, timestamp }) => ({ workflow: data.workflow, completedAt: timestamp })),
    thinking,
    slice: slice && summariseSlice(slice),
    findings,
  };
}

function unreadTrailFiles({ records }: Trail, severity: Finding['severity'] = 'WARNING'): Finding[] {
  return problemFindings(
    records.filter(({ task_id }) => task_id === null),
    severity,
  );
}

/** What is wrong with the files that the slices share: the config, the queue, the metrics and the retrospectives. */
export function trailFindings(trail: Trail): Finding[] {
  return inReportOrder([
    ...unreadTrailFiles(trail, 'GAP'),
    ...metricsFindings(trail).map(({ date: _, ...one }) => one),
  ]);
}

/** Every task that the index, the evidence or the queue knows. Catch the index up first. */
export async function auditRepository(ctx: Context): Promise<RepositoryAudit> {
  const [records, indexed, [evidenced], [strays]] = await Promise.all([
    loadTrailRecords(ctx),
    findAll(ctx.store, { from: 'task' }),
    ctx.store.aggregate([{ from: 'evidence', where: { task_id: { not: null } }, by: ['task_id'] }]),
    ctx.store.find([
      {
        from: 'evidence',
        where: { task_id: null, format: { in: ['bad_line', 'thinking'] }, present: true },
        limit: MAX_AUDITED_RECORDS,
      },
    ]),
  ]);
  const trail = assembleTrail(records);
  const ids = [
    ...[...indexed, ...trail.slices].map(({ id }) => id),
    ...(evidenced ?? []).map(({ key }) => String(key[0])),
  ];
  const tasks = await auditTasks(ctx, [...new Set(ids)].sort(compareText), trail);
  const findings = inReportOrder([...trailFindings(trail), ...problemFindings(strays)]);
  const complete =
    tasks.every(({ status }) => status === 'COMPLETE') && !findings.some(({ severity }) => severity === 'GAP');
  return {
    status: tasks.every(({ status }) => status === 'MISSING') ? 'MISSING' : complete ? 'COMPLETE' : 'PARTIAL',
    passed: tasks.length > 0 && tasks.every(({ passed }) => passed),
    tasks,
    findings,
  };
}
