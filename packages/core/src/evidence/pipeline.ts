import { ThroughlineError } from '../errors/index.ts';
import { baseName } from '../paths/index.ts';
import type { Context } from '../ports/index.ts';
import { compareText } from '../text/index.ts';
import { type Audit, auditTasks, trailFindings } from './audit.ts';
import type { Finding } from './findings.ts';
import { type DailySummary, dailySummaries, TREND_DAYS, trendOf } from './metrics.ts';
import { readable } from './records.ts';
import type { SliceSummary } from './slice-audit.ts';
import { activityTimes, assembleTrail, loadTrailRecords, type Slice, type Trail } from './trail.ts';

export interface EscalationSummary {
  file: string;
  sliceId: string;
  gate: string | null;
  timestamp: string | null;
  reason: string | null;
  attempts: { attempt: number | null; action: string | null; result: string | null }[];
  recommendation: string | null;
  /** Nothing shows that a person has answered it. */
  waiting: boolean;
}

export interface RetrospectiveSummary {
  file: string;
  prNumber: number | null;
  timestamp: string | null;
  sliceIds: string[];
  wentWell: string[];
  needsImprovement: string[];
  suggestions: string[];
  /** It asks for a person's approval, and records none. */
  waiting: boolean;
}

export interface Pipeline {
  autonomyLevel: string | null;
  slices: (SliceSummary & { audit: Audit })[];
  /** The last day of work. */
  dailySummary: DailySummary | null;
  trend: DailySummary[];
  escalations: EscalationSummary[];
  retrospectives: RetrospectiveSummary[];
  findings: Finding[];
}

const MAX_TREND_DAYS = 3_660;

/** The state of a repository's `.factory` trail, with its figures computed from the slices. */
export async function pipeline(
  ctx: Context,
  { trendDays = TREND_DAYS }: { trendDays?: number } = {},
): Promise<Pipeline> {
  if (!Number.isInteger(trendDays) || trendDays < 1 || trendDays > MAX_TREND_DAYS)
    throw new ThroughlineError(
      'BAD_INPUT',
      `A trend covers 1 to ${MAX_TREND_DAYS} days. Ask for a number in that range.`,
    );
  const trail = assembleTrail(await loadTrailRecords(ctx));
  const audits = await auditTasks(
    ctx,
    trail.slices.map(({ id }) => id),
    trail,
  );
  const days = dailySummaries(trail.slices);
  const newestFirst = (a: { timestamp: string | null }, b: { timestamp: string | null }): number =>
    compareText(b.timestamp ?? '', a.timestamp ?? '');
  return {
    autonomyLevel: trail.config?.autonomy_level ?? null,
    slices: audits.flatMap((audit) => (audit.slice ? [{ ...audit.slice, audit }] : [])),
    dailySummary: days.at(-1) ?? null,
    trend: trendOf(days, trendDays),
    escalations: trail.slices.flatMap(escalationsOf).sort(newestFirst),
    retrospectives: retrospectivesOf(trail).sort(newestFirst),
    findings: trailFindings(trail),
  };
}

/** What waits for a person, without the audits that the whole state needs. */
export async function waitingInPipeline(ctx: Context): Promise<Pick<Pipeline, 'escalations' | 'retrospectives'>> {
  const trail = assembleTrail(await loadTrailRecords(ctx));
  return {
    escalations: trail.slices.flatMap(escalationsOf).filter(({ waiting }) => waiting),
    retrospectives: retrospectivesOf(trail).filter(({ waiting }) => waiting),
  };
}

function escalationsOf(slice: Slice): EscalationSummary[] {
  const { id, outcome, queued } = slice;
  const released =
    (outcome && outcome.data.status !== 'escalated') || queued?.status === 'pending' || queued?.status === 'completed';
  const lastWork = activityTimes(slice).at(-1) ?? '';
  const filed = readable(slice.escalations, 'escalation').map(({ path, timestamp, data }) => ({
    file: path,
    sliceId: id,
    gate: data.gate,
    timestamp,
    reason: outcome?.data.escalation_reason ?? null,
    attempts: data.attempts.map(({ number, action, result }) => ({ attempt: number, action, result })),
    recommendation: data.recommendation,
    waiting: !data.resolved && !released && (outcome !== null || timestamp === null || lastWork <= timestamp),
  }));
  const stated = outcome ?? queued;
  const ref = outcome?.data.escalation_ref;
  const isFiled = filed.some(({ file, waiting }) => waiting || !ref || baseName(file) === baseName(ref));
  if (!stated || isFiled || (outcome?.data.status ?? queued?.status) !== 'escalated') return filed;
  // The slice waits all the same where only its outcome or the queue says so.
  return [
    ...filed,
    {
      file: stated.path,
      sliceId: id,
      gate: outcome?.data.escalation_gate ?? null,
      timestamp: outcome?.timestamp ?? null,
      reason: outcome?.data.escalation_reason ?? null,
      attempts: [],
      recommendation: null,
      waiting: !released,
    },
  ];
}

function retrospectivesOf({ records }: Trail): RetrospectiveSummary[] {
  return readable(records, 'retrospective').map(({ path, timestamp, data }) => ({
    file: path,
    prNumber: data.pr_number,
    timestamp,
    sliceIds: data.slices,
    wentWell: data.went_well,
    needsImprovement: data.needs_improvement,
    suggestions: data.suggestions,
    waiting: data.waiting,
  }));
}
