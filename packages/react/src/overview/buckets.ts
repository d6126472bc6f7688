import { DAY_MS } from './periods.ts';

const MOST_BARS = 120;
/** A single day's work would otherwise fill the chart. */
const LEAST_BARS = 7;

interface Day {
  date: string;
  agents: { agent: string; stepCount: number }[];
}

export interface Bucket {
  /** Its first day, in milliseconds. */
  start: number;
  total: number;
  steps: Map<string, number>;
}

/** A bar for every day from `from` to `to`, or for every so many weeks where the days are too many. */
export function toBuckets(days: readonly Day[], from: number, to: number): { size: number; buckets: Bucket[] } {
  const span = Math.max(LEAST_BARS, (to - from) / DAY_MS + 1);
  const size = span <= MOST_BARS ? 1 : 7 * Math.ceil(span / 7 / MOST_BARS);
  const count = Math.ceil(span / size);
  // The last bar ends on the last day, so that the latest one is never a short week.
  const first = to - (count * size - 1) * DAY_MS;
  const buckets = Array.from(
    { length: count },
    (_, i): Bucket => ({ start: first + i * size * DAY_MS, total: 0, steps: new Map() }),
  );
  for (const { date, agents } of days) {
    const bucket = buckets[Math.floor((Date.parse(date) - first) / DAY_MS / size)];
    if (!bucket) continue;
    for (const { agent, stepCount } of agents) {
      bucket.steps.set(agent, (bucket.steps.get(agent) ?? 0) + stepCount);
      bucket.total += stepCount;
    }
  }
  return { size, buckets };
}
