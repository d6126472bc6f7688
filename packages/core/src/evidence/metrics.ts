import type { JsonObject } from '../records/index.ts';
import { type Finding, finding } from './findings.ts';
import { readable } from './records.ts';
import { gateTries } from './slice-gates.ts';
import { activityTimes, SLICE_GATES, type Slice, type SliceGate, type Trail } from './trail.ts';

/** One UTC day of the pipeline. An average over nothing is null. */
export interface DailySummary {
  date: string;
  slicesCompleted: number;
  slicesEscalated: number;
  /** Begun by the end of the day, and without an outcome by then. */
  slicesActive: number;
  totalTddCycles: number;
  totalReworkAttempts: number;
  /** The share of the day's tries at each gate that passed. */
  gatePassRates: Record<SliceGate, number | null>;
  /** These two are over the slices merged that day. */
  averageSliceDurationSeconds: number | null;
  averageReworkAttempts: number | null;
}

export const TREND_DAYS = 7;

/** What a slice adds to the figures, with each event under its day. */
interface Timeline {
  status: string | null;
  first: string;
  end: string | null;
  seconds: number | null;
  tries: { gate: SliceGate; day: string; passed: boolean }[];
  rework: string[];
}

function timelineOf(slice: Slice): Timeline[] {
  const times = activityTimes(slice);
  const first = slice.queued?.started_at ?? times[0];
  if (!first) return [];
  const { outcome } = slice;
  // An entry without a time counts on the slice's last day.
  const last = outcome?.timestamp ?? times.at(-1) ?? first;
  const dayOf = (time: string | null): string => (time ?? last).slice(0, 10);
  return [
    {
      status: outcome?.data.status ?? null,
      first: dayOf(first),
      end: outcome ? dayOf(last) : null,
      seconds: outcome?.data.elapsed_seconds ?? (outcome ? (Date.parse(last) - Date.parse(first)) / 1000 : null),
      tries: SLICE_GATES.flatMap((gate) =>
        gateTries(slice, gate).map(({ passed, timestamp }) => ({ gate, passed, day: dayOf(timestamp) })),
      ),
      rework: slice.rework.map(({ timestamp }) => dayOf(timestamp)),
    },
  ];
}

function mean(values: readonly number[]): number | null {
  return values.length === 0
    ? null
    : Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(4));
}

function summarise(timelines: readonly Timeline[], date: string): DailySummary {
  const ended = timelines.filter(({ end }) => end === date);
  const merged = ended.filter(({ status }) => status === 'merged');
  const tries = timelines.flatMap((timeline) => timeline.tries.filter(({ day }) => day === date));
  const rate = (gate: SliceGate): number | null =>
    mean(tries.filter((one) => one.gate === gate).map(({ passed }) => Number(passed)));
  return {
    date,
    slicesCompleted: merged.length,
    slicesEscalated: ended.filter(({ status }) => status === 'escalated').length,
    slicesActive: timelines.filter(({ first, end }) => first <= date && (end === null || end > date)).length,
    totalTddCycles: tries.filter(({ gate }) => gate === 'tdd').length,
    totalReworkAttempts: timelines.flatMap(({ rework }) => rework.filter((day) => day === date)).length,
    gatePassRates: { tdd: rate('tdd'), review: rate('review'), mutation: rate('mutation'), ci: rate('ci') },
    averageSliceDurationSeconds: mean(merged.flatMap(({ seconds }) => seconds ?? [])),
    averageReworkAttempts: mean(merged.map(({ rework }) => rework.length)),
  };
}

/** Each day on which something happened, oldest first. */
export function dailySummaries(slices: readonly Slice[]): DailySummary[] {
  const timelines = slices.flatMap(timelineOf);
  const dates = timelines.flatMap(({ first, end, tries, rework }) => [
    first,
    end ?? first,
    ...tries.map(({ day }) => day),
    ...rework,
  ]);
  return [...new Set(dates)].sort().map((date) => summarise(timelines, date));
}

/** The window ends on the last day of work, not today, so the same files always give the same trend. */
export function trendOf(days: readonly DailySummary[], windowDays: number = TREND_DAYS): DailySummary[] {
  const end = Date.parse(days.at(-1)?.date ?? '');
  return days.filter(({ date }) => end - Date.parse(date) < windowDays * 86_400_000);
}

/** A day as `daily-summary.json` writes it. */
export function summaryFile(day: DailySummary): JsonObject {
  return {
    date: day.date,
    slices_completed: day.slicesCompleted,
    slices_escalated: day.slicesEscalated,
    slices_active: day.slicesActive,
    total_tdd_cycles: day.totalTddCycles,
    total_rework_attempts: day.totalReworkAttempts,
    average_gate_pass_rate: day.gatePassRates,
    average_slice_duration_seconds: day.averageSliceDurationSeconds,
  };
}

/** A day as an entry of `trend.json`. */
export function trendEntry(day: DailySummary): JsonObject {
  return { date: day.date, slices_completed: day.slicesCompleted, average_rework_attempts: day.averageReworkAttempts };
}

/** The numbers of an object by name, nested ones joined by a dot. */
function figuresOf(object: JsonObject, prefix = ''): [name: string, value: number | null][] {
  return Object.entries(object).flatMap(([key, value]): [string, number | null][] => {
    if (value === null || typeof value === 'number') return [[prefix + key, value]];
    return typeof value === 'object' && !Array.isArray(value) && !prefix ? figuresOf(value, `${key}.`) : [];
  });
}

/** Where the stored summary and trend differ from what the slices give, each with the day that it is about. */
export function metricsFindings({ records, slices }: Trail): (Finding & { date: string })[] {
  const timelines = slices.flatMap(timelineOf);
  return [...readable(records, 'daily_summary'), ...readable(records, 'trend')].flatMap((file) =>
    file.data.days.flatMap(({ date, figures }) => {
      const day = summarise(timelines, date);
      return figuresOf({ ...summaryFile(day), ...trendEntry(day) }).flatMap(([name, computed]) => {
        const stated = figures[name];
        if (stated === undefined || computed === null) return [];
        if (Math.abs(stated - computed) <= (name.endsWith('_seconds') ? 1 : 0.01)) return [];
        const cause = `For ${date} it gives ${name} as ${stated}, but the slices give ${computed}.`;
        return [{ ...finding('metrics_differ', file, cause), date }];
      });
    }),
  );
}
