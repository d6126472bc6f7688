import type { ReactElement } from 'react';
import { formatCompact, formatNumber, plural } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import { type Bucket, toBuckets } from './buckets.ts';
import { DAY_MS } from './periods.ts';
import type { Work } from './queries.ts';
import { type SeriesOf, Swatch } from './series.tsx';

const TICKS = 5;
const AGENTS_NAMED = 5;
const shortDay = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });
const fullDay = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

interface Props {
  activity: Work['activity'];
  since: string | null;
  seriesOf: SeriesOf;
}

/** The least round number at or above a value, whose half is whole too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [1, 2, 3, 4, 6, 8, 10].map((step) => step * unit).find((top) => top >= value && top % 2 === 0) as number;
}

export function Activity({ activity: { days, agents }, since, seriesOf }: Props): ReactElement | null {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const today = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  const end = Math.max(Date.parse(last.date), since ? today : 0);
  const { size, buckets } = toBuckets(days, Date.parse(since ?? first.date), end);
  const busiest = buckets.reduce((a, b) => (b.total > a.total ? b : a));
  const top = roundUp(busiest.total);
  const unit = size === 1 ? 'day' : size === 7 ? 'week' : `${size / 7} weeks`;
  const when = ({ start }: Bucket): string => fullDay.formatRange(start, start + (size - 1) * DAY_MS);
  const describe = (bucket: Bucket): string =>
    [
      `${when(bucket)}: ${plural(bucket.total, 'step')}`,
      ...[...bucket.steps].map(([agent, steps]) => `${agent} ${formatNumber(steps)}`),
    ].join('\n');
  const every = Math.ceil(buckets.length / TICKS);
  const tick = size * buckets.length > 365 ? fullDay : shortDay;
  const others = agents.slice(AGENTS_NAMED);

  const legend = (
    <ul className="tl-meta" aria-label="Steps by agent">
      {agents.slice(0, AGENTS_NAMED).map(({ agent, stepCount }) => (
        <li key={agent}>
          <Swatch series={seriesOf(agent)} /> {agent} <b>{formatNumber(stepCount)}</b>
        </li>
      ))}
      {others.length > 0 && (
        <li>
          <Swatch series="other" /> {plural(others.length, 'other')}{' '}
          <b>{formatNumber(others.reduce((sum, { stepCount }) => sum + stepCount, 0))}</b>
        </li>
      )}
    </ul>
  );
  return (
    <Section title={`Steps per ${unit}`} action={legend}>
      <div
        className="tl-panel tl-activity"
        role="img"
        aria-label={`Work on ${plural(days.length, 'day')}. The most was on ${when(busiest)}: ${plural(busiest.total, 'step')}.`}
      >
        <div className="tl-chart-scale">
          {[top, top / 2, 0].map((mark) => (
            <span key={mark}>{formatCompact(mark)}</span>
          ))}
        </div>
        <div className="tl-activity-bars">
          {buckets.map((bucket, i) => (
            <div key={bucket.start} title={describe(bucket)}>
              {agents.map(({ agent }) => {
                const steps = bucket.steps.get(agent);
                return (
                  steps && <i key={agent} data-series={seriesOf(agent)} style={{ height: `${(100 * steps) / top}%` }} />
                );
              })}
              {i % every === Math.floor(every / 2) && <span>{tick.format(bucket.start)}</span>}
            </div>
          ))}
        </div>
      </div>
    </Section>
  );
}
