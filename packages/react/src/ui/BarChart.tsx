import type { ReactElement } from 'react';
import type { ThroughlineLocation } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';

export interface Bar {
  label: string;
  /** Null where it was not recorded, which is not zero. */
  value: number | null;
  to?: ThroughlineLocation;
}

interface Props {
  title: string;
  bars: Bar[];
  format: (value: number) => string;
  /** The top of the scale, where that isn't the tallest bar. */
  top?: number;
}

export function BarChart({ title, bars, format, top }: Props): ReactElement {
  const { go } = useNavigation();
  const known = bars.flatMap(({ value }) => value ?? []);
  const scale = top ?? Math.max(...known);
  const describe = ({ label, value }: Bar) => `${label}: ${value === null ? 'not recorded' : format(value)}`;
  const tallest = bars.find(({ value }) => value === Math.max(...known));
  return (
    <figure className="tl-panel tl-chart">
      <figcaption>{title}</figcaption>
      {tallest ? (
        <div
          className="tl-chart-plot"
          role="img"
          aria-label={bars.length <= 14 ? bars.map(describe).join('; ') : `Highest is ${describe(tallest)}`}
        >
          <div className="tl-chart-scale">
            <span>{format(scale)}</span>
            <span>0</span>
          </div>
          <div className="tl-chart-bars">
            {bars.map((bar, i) => (
              // biome-ignore lint/a11y: a short cut for the pointer; the timeline lists the same steps
              <span key={i} title={describe(bar)} data-link={bar.to && ''} onClick={() => bar.to && go(bar.to)}>
                {bar.value !== null && <i style={{ height: `${(100 * bar.value) / (scale || 1)}%` }} />}
              </span>
            ))}
          </div>
          <div className="tl-chart-ends">
            <span>{bars[0]?.label}</span>
            <span>{bars.length > 1 && bars.at(-1)?.label}</span>
          </div>
        </div>
      ) : (
        <p className="tl-muted">Not recorded</p>
      )}
    </figure>
  );
}
